"""Borrow the exercises' slips for new numbers, and keep those that the numbers can tell apart."""

from collections.abc import Callable
from functools import cache
from typing import Any

from course.checker.typed import is_roughly, is_sensibly
from course.checker.values import is_number, matches
from course.exercises import find
from course.exercises.kinds import Slip, ValueExercise


def borrowed(exercise: str, part: str | None = None, /, **gives: Any) -> list[Slip]:
    """The exercise's slips of these names, with the values that they give here: in one `part`, or in all."""
    return [
        Slip(name, _sentences(exercise)[name], gives={part: value} if part else value)
        for name, value in gives.items()
    ]


def unambiguous(slips: list[Slip], answer: Any) -> list[Slip]:
    """The slips whose values could be taken neither for the right answer nor for each other."""
    wrong = [slip for slip in slips if not _alike(answer, slip.gives, is_roughly)]
    return [
        slip
        for slip in wrong
        if not any(other is not slip and _alike(other.gives, slip.gives, is_sensibly) for other in wrong)
    ]


@cache
def _sentences(exercise: str) -> dict[str, str]:
    declared = find(exercise)
    known = declared.slips if isinstance(declared, ValueExercise) else declared.known_mistakes
    return {each.name: each.why for each in known}


def _alike(first: Any, second: Any, passes_for: Callable[[Any, Any], bool]) -> bool:
    """Whether one thing that a learner might type would pass for both, in the parts that they share."""

    def same_item(a: Any, b: Any) -> bool:
        if not (is_number(a) and is_number(b)):
            return a == b
        if abs(a - b) > max(abs(a), abs(b)) / 3:
            return False  # No rounding that passes moves a number so far.
        typed = {a, b, *(round(float(value), places) for value in (a, b) for places in (1, 2, 3))}
        return any(is_sensibly(b, value) and passes_for(a, value) for value in typed)

    if isinstance(first, dict):
        shared = first.keys() & second.keys()
        return bool(shared) and all(matches(first[part], second[part], same_item) for part in shared)
    return matches(first, second, same_item)
