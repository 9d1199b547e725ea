"""What a topic sets: the words of a question, its answer, its worked steps and the usual slips."""

from dataclasses import dataclass
from typing import Any

from course.by_hand.working import Working
from course.exercises.kinds import Slip


class Formula(str):
    """LaTeX to show on a line of its own."""


# A paragraph, a `Formula`, or a table whose rows each start with a heading.
Block = str | list[list[Any]]


@dataclass(frozen=True, kw_only=True)
class Question:
    given: dict[str, Any]  # The data, by name. Two questions with the same data are the same question.
    blocks: list[Block]
    asked: list[str]  # In LaTeX, the name of each part of the answer.
    answer: Any  # A dictionary, if there are several parts.
    workings: list[Working]
    slips: list[Slip]

    @property
    def parts(self) -> list[tuple[str, Any]]:
        """Each part's name and its right value."""
        values = self.answer.values() if isinstance(self.answer, dict) else [self.answer]
        return list(zip(self.asked, values, strict=True))
