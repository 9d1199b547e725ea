"""Lesson 06: accuracy and the confusion matrix."""

from fractions import Fraction

from course.exercises import Quick
from course.language import phrase

EXERCISES = [
    Quick(
        "quick_recall",
        answer=Fraction(6, 20),
        hints=[
            phrase("Recall starts from the apples that really are bad. How many are there?"),
            phrase("The machine found 6 of the 20."),
        ],
    ),
]
