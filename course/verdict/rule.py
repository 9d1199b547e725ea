"""The one rule for "better than chance", as lesson 13 teaches it.

A row's gain is the baseline's error less the model's. For classes an error is 0 or 1, so the lead is
wins − losses and the wobble is √(wins + losses).
"""

import math
from dataclasses import dataclass

import numpy as np

from course.by_hand.verdict import WOBBLES


@dataclass(frozen=True)
class Contest:
    """One model against one baseline, row by row."""

    wins: int
    losses: int
    lead: float
    wobble: float

    @property
    def bar(self) -> float:
        return WOBBLES * self.wobble

    @property
    def passed(self) -> bool:
        return self.lead > self.bar


def contest(gains: np.ndarray) -> Contest:
    """Add up the gains, and see how far luck alone would move that total."""
    return Contest(int((gains > 0).sum()), int((gains < 0).sum()), math.fsum(gains), math.hypot(*gains))
