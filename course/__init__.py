"""What teaching needs: worked calculations, figures, checks, publishing and the command line."""

from importlib import import_module
from typing import Any

# Each name loads its module on first use, so that the command line starts at once.
_HOMES = {
    "check": "course.checker.commands",
    "evaluate": "course.verdict.evaluation",
    "hint": "course.checker.commands",
    "practice": "course.practice.problem",
    "solution": "course.checker.commands",
    "setup": "course.notebook_setup",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'course' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
