"""The trace that a check leaves in a saved notebook.

Learners keep their notebooks across releases, so these names must never change.
"""

from collections.abc import Iterator
from typing import Any

KEY = "pencil_to_python"
CORRECT, INCORRECT, NOT_ATTEMPTED = "correct", "incorrect", "not attempted"


def record(name: str, status: str) -> dict[str, Any]:
    """The metadata of a check's output."""
    return {KEY: {"exercise": name, "status": status}}


def records_in(notebook: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """The exercise and the status of every check whose output is saved in the notebook."""
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            if found := output.get("metadata", {}).get(KEY):
                yield str(found["exercise"]), str(found["status"])
