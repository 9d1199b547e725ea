"""Tell from a function's source whether the learner has started on it."""

import ast
import inspect
import textwrap
from typing import Any

from course.exercises.kinds import AnyFunction

PLACEHOLDERS = {"...", "pass", "return", "return ...", "return None", "raise NotImplementedError"}


def body_of(function: Any) -> list[str] | None:
    """The function's statements without comments, layout or docstring. None if its source is not at hand."""
    try:
        return _bodies(textwrap.dedent(inspect.getsource(function))).get(function.__name__)
    except (OSError, TypeError, SyntaxError, AttributeError):
        return None


def is_as_given(function: AnyFunction, starting_code: str, name: str) -> bool:
    """Whether the function called `name`, and any other that came in its cell, is unchanged."""
    current = getattr(function, "__globals__", {}) | {name: function}
    given = _bodies(starting_code)
    return name in given and all(body_of(current.get(each)) == body for each, body in given.items())


def _bodies(code: str) -> dict[str, list[str]]:
    return {
        node.name: [ast.unparse(statement) for statement in node.body[bool(ast.get_docstring(node)) :]]
        for node in ast.parse(code).body
        if isinstance(node, ast.FunctionDef)
    }


def is_placeholder(body: list[str]) -> bool:
    return all(statement.removesuffix("()") in PLACEHOLDERS for statement in body)
