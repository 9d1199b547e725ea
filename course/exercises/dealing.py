"""What the exercises on splits and on folds share: both deal every row into one of several lists."""

from random import Random
from typing import Any

from course.language import phrase

EQUAL_ROWS = phrase(
    "Your function goes wrong only when two rows are equal. Real tables have such rows, so tell rows "
    "apart by their positions, not by their values."
)
# Rows need not be distinct, in order, or single numbers.
ROW_EXAMPLES: list[list[Any]] = [
    [1, 1, 1, 2, 2, 2, 3, 3, 3, 3],
    ["fig", "apple", "plum", "lime", "date", "pear", "kiwi"],
    [[5, 1], [2, 8], [7, 7], [1, 4], [9, 3], [4, 6], [3, 2]],
]


def shuffled(rows: list[Any], seed: int) -> list[Any]:
    return Random(seed).sample(rows, len(rows))


def has_repeats(rows: list[Any]) -> bool:
    return len(set(map(repr, rows))) < len(rows)


def joined(parts: list[list[Any]]) -> list[Any]:
    return [row for part in parts for row in part]


def each_row_once(parts: list[list[Any]], rows: list[Any]) -> bool:
    return all(isinstance(part, list) for part in parts) and sorted(joined(parts)) == sorted(rows)
