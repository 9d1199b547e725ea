"""Lesson 07: regression errors."""

from course.by_hand import regression
from course.exercises import Quick
from course.language import phrase

EXERCISES = [
    Quick(
        "quick_rmse",
        answer=lambda: regression.rmse([1, -1, 5, -3], [0, 0, 0, 0]).answer,
        hints=[
            phrase("Square each residual, take the mean of the squares, then take the square root."),
            phrase("The squares are 1, 1, 25 and 9."),
        ],
    ),
]
