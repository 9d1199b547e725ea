"""Slips that can be made with any count or share, whatever the exercise."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from course.exercises.kinds import Slip
from course.language import phrase

WHY = {
    "share_for_count": phrase("That is a share, but the question asks how many. Give the count."),
    "count_for_share": phrase(
        "That is a count, but the question asks for a share. Divide it by the size of its group."
    ),
    "others_counted": phrase("That is the number of all the other rows. Check which rows you are to count."),
}


def common_slips(expected: Any, out_of: int | dict[str, int] | None) -> Iterator[Slip]:
    """The slips for an answer, or for each of its parts, that is out of so many rows."""
    if isinstance(out_of, dict):
        for part, total in out_of.items():
            for name, value in _mix_ups(expected[part], total):
                yield Slip(name, WHY[name], gives={part: value})
    elif out_of:
        for name, value in _mix_ups(expected, out_of):
            yield Slip(name, WHY[name], gives=value)


def _mix_ups(right: Any, total: int) -> Iterator[tuple[str, Any]]:
    if not isinstance(right, int):
        yield "count_for_share", round(right * total)
        return
    yield "others_counted", total - right
    for count in (right, total - right):
        for share in (Fraction(count, total), Fraction(100 * count, total)):
            # A whole number could just as well be a wrong count.
            if share.denominator > 1:
                yield "share_for_count", share
