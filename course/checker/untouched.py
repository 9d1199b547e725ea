"""Tell from a function's source whether the learner has started on it."""

import ast
import inspect
import textwrap

from course.checker.kinds import AnyFunction

PLACEHOLDERS = {"...", "pass", "return", "return ...", "return None", "raise NotImplementedError"}


def body_of(function: AnyFunction) -> list[str] | None:
    """The function's statements without comments, layout or docstring. None if its source is not at hand."""
    try:
        return body_in(textwrap.dedent(inspect.getsource(function)), function.__name__)
    except (OSError, TypeError, SyntaxError, AttributeError):
        return None


def body_in(code: str, name: str) -> list[str] | None:
    for node in ast.parse(code).body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            return [ast.unparse(statement) for statement in node.body[bool(ast.get_docstring(node)) :]]
    return None


def is_placeholder(body: list[str]) -> bool:
    return all(statement.removesuffix("()") in PLACEHOLDERS for statement in body)
