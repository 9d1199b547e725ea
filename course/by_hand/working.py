"""A worked calculation: its steps, its answer, and how both are shown."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from course.by_hand.latex import plain
from course.escaping import as_text


class Step(NamedTuple):
    label: str  # what is being done, in plain text
    maths: str  # the doing of it, in LaTeX


@dataclass(frozen=True)
class Working:
    """A notebook shows it typeset, one step a line. `answer` holds the result as exact numbers."""

    title: str
    steps: list[Step]
    answer: Any

    def _repr_markdown_(self) -> str:
        rows = [rf"| {as_text(label)} | $\displaystyle {maths}$ |" for label, maths in self.steps]
        return "\n".join([f"| {as_text(self.title)} | |", "|:--|:--|", *rows])

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"  {label}: {plain(maths)}" for label, maths in self.steps)])
