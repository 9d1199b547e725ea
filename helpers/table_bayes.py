"""Naive Bayes for tables. A missing value, or a category not seen in training, is skipped."""

import functools
import operator
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from .columns import copy_by_column, extremes, mean_and_variance
from .inputs import ROW_TYPES, as_array, as_number_table
from .labels import factorize
from .messages import say
from .naive_bayes import NaiveBayes, check_alpha, check_table_size, smoothed_log_shares
from .rows import blocks

VARIANCE_FLOOR = 1e-9


def one_row(row: Any) -> Any:
    """One row, given as a list, a dict, a Series or a table of one row, as a table."""
    if isinstance(row, (Mapping, pd.Series)):
        return pd.DataFrame([dict(row)])
    if not isinstance(row, pd.DataFrame):
        return [row if isinstance(row, ROW_TYPES) else [row]]
    if len(row) != 1:
        raise ValueError(say("explain takes one row, not {n}. Pick one with .iloc[0].", n=len(row)))
    return row


def _split_columns(X: Any) -> list[np.ndarray]:
    if isinstance(X, pd.DataFrame) and not X.empty:
        return [np.asarray(column) for _, column in X.items()]  # Each column keeps its own type.
    return list(as_array(X, "X").reshape(len(X), -1).T)


class CategoricalNB(NaiveBayes):
    """Naive Bayes on columns of categories, such as yes and no. `alpha` is added to every count.

    >>> model = CategoricalNB().fit([["sun", "warm"], ["rain", "cold"]], ["walk", "bus"])
    >>> model.predict([["rain", "never seen"]]).tolist()
    ['bus']
    """

    def __init__(self, alpha: float = 1) -> None:
        self.alpha = check_alpha(alpha)

    def _learn(self, X: Any, codes: np.ndarray) -> None:
        columns, classes = _split_columns(X), len(self.classes_)
        self._remember_columns(X, len(columns))
        self._positions, self._log_p, seen = [], [], 0
        for column in columns:
            found, categories = factorize(column, "X")  # A missing value is numbered -1.
            n = len(categories)
            seen += n
            check_table_size(classes, seen)
            counts = np.bincount(codes * (n + 1) + 1 + found, minlength=classes * (n + 1))
            log_p = np.zeros((classes, n + 1))  # The spare column of zeros is for values to skip.
            log_p[:, :n] = smoothed_log_shares(counts.reshape(classes, -1)[:, 1:], self.alpha, n)
            self._positions.append({category: at for at, category in enumerate(categories)})
            self._log_p.append(log_p)

    def _by_column(self, X: Any) -> Iterator[np.ndarray]:
        columns = _split_columns(self._match_columns(X))
        self._check_width(len(columns))
        for column, positions, log_p in zip(columns, self._positions, self._log_p, strict=True):
            found, categories = factorize(column, "X")
            at = [positions.get(category, -1) for category in categories]
            yield log_p[:, [*at, -1]].take(found, axis=1)

    def _log_likelihoods(self, X: Any) -> np.ndarray:
        return functools.reduce(operator.iadd, self._by_column(X))

    def _evidence(self, row: Any) -> tuple[list, np.ndarray]:
        return self.columns_.tolist(), np.hstack(list(self._by_column(one_row(row))))

    @property
    def probabilities_(self) -> dict[Any, pd.DataFrame]:
        """For each column, the smoothed P(category | class): a row per category, a column per class."""
        return {
            name: pd.DataFrame(np.exp(log_p[:, :-1].T), list(positions), self.classes_).sort_index(
                key=lambda index: index.map(str)
            )
            for name, positions, log_p in zip(self.columns_, self._positions, self._log_p, strict=True)
        }


class GaussianNB(NaiveBayes):
    """Naive Bayes on columns of numbers, with a bell curve for each class and column.

    After `fit`, `mean_` and `variance_` have a row for each class. The variance divides by n, and is
    at least a billionth of its column's. A column that never varies is skipped.

    >>> model = GaussianNB().fit([[1.0], [2.0], [8.0], [9.0]], ["low", "low", "high", "high"])
    >>> model.predict([[3.0]]).tolist()
    ['low']
    """

    def _learn(self, X: Any, codes: np.ndarray) -> None:
        values = as_number_table(X, "X", allow_missing=True)
        self._remember_columns(X, values.shape[1])
        values = values if values.flags.f_contiguous else copy_by_column(values)
        lowest, highest = extremes(values)
        overall_mean, overall_variance = mean_and_variance(values)
        self._varies = (lowest < highest) & (overall_variance > 0)
        by_class = [
            mean_and_variance(values.T.compress(codes == at, axis=1).T) for at in range(len(self.classes_))
        ]
        mean, variance = np.array(by_class).swapaxes(0, 1)
        # A class with no value in some column borrows the whole column's curve.
        self.mean_ = np.where(np.isnan(mean), overall_mean, mean)
        variance = np.where(np.isnan(mean), overall_variance, variance)
        self.variance_ = np.maximum(variance, VARIANCE_FLOOR * overall_variance)

    def _log_likelihoods(self, X: Any) -> np.ndarray:
        values = self._numbers_as_fitted(X, allow_missing=True)
        # log density = peak - steepness × (value - mean)²
        variance = np.where(self._varies, self.variance_, 1)
        peaks, steepness = -0.5 * np.log(2 * np.pi * variance), 0.5 / variance
        scores = []
        for block in map(np.asfortranarray, blocks(values, min(values.shape[1], 100))):
            skipped = np.isnan(block) | ~self._varies
            scores.append(peaks @ ~skipped.T)
            for at, mean in enumerate(self.mean_):
                distances = block - mean
                if skipped.any():
                    distances[skipped] = 0
                scores[-1][at] -= np.square(distances, out=distances) @ steepness[at]
        return np.hstack(scores)

    def _evidence(self, row: Any) -> tuple[list, np.ndarray]:
        values = self._numbers_as_fitted(one_row(row), allow_missing=True)
        # Score the row once for each column, with all the other columns missing.
        alone = np.where(np.eye(values.size, dtype=bool), values, np.nan)
        return self.columns_.tolist(), self._log_likelihoods(alone)
