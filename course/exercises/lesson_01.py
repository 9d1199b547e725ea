"""Lesson 01: reading data."""

from course.by_hand import reading
from course.exercises import Quick, Slip
from course.language import phrase

STILL_ROWS = phrase("Those are the rows. A column takes the value at one position from every row.")
RECUT = phrase("You read along the rows and cut them up anew. A column takes just one value from each row.")

EXERCISES = [
    Quick(
        "quick_columns",
        answer=lambda: reading.columns([[1, 2, 3], [4, 5, 6]]).answer,
        hints=[
            phrase("Write the two rows one above the other, and read downwards."),
            phrase("There are three columns, each with two values. The first is `(1, 4)`."),
        ],
        slips=[
            Slip("still_rows", STILL_ROWS, gives=[[1, 2, 3], [4, 5, 6]]),
            Slip("recut", RECUT, gives=[[1, 2], [3, 4], [5, 6]]),
        ],
    ),
]
