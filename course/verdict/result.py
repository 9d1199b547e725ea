"""What `evaluate` gives back."""

from dataclasses import dataclass

import pandas as pd

from course.verdict import page, report, terminal
from course.verdict.rule import Contest


@dataclass(frozen=True, eq=False, repr=False)
class Verdict:
    """A notebook shows it as a report with figures, and `print` as plain text."""

    scores: pd.DataFrame  # A row per model: score (accuracy, or MAE), spread over the folds, and any rmse.
    best: str  # The row of `scores` with the best score, which may be a baseline.
    notes: list[str]
    columns: dict[str, str]  # Each column's kind, or why it was set aside.
    actual: pd.Series  # Indexed by position in the table, from 0.
    predictions: pd.DataFrame  # A column per model.
    is_number: bool
    baselines: list[str]
    baseline: str  # The best baseline.
    model: str | None  # The best of the others, if any could be tried.
    contest: Contest  # Between those two.
    folds: int
    reading: list[tuple[str, str]]

    @property
    def beats_baseline(self) -> bool:
        return self.contest.passed

    @property
    def sentence(self) -> str:
        """The verdict in one plain sentence."""
        return report.sentence(self)

    def __repr__(self) -> str:
        return terminal.as_plain_text(self)

    def _ipython_display_(self) -> None:
        page.show_in_notebook(self)
