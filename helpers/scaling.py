"""Put columns on one scale. Each scaler works out (value - centre) / scale, column by column."""

from typing import Any, Self

import numpy as np
import pandas as pd

from .columns import average, extremes, mean_and_variance
from .inputs import as_numbers
from .messages import say
from .model import Model
from .rows import like, whole_number


class Scaler(Model):
    """The part that the three scalers share. They differ only in their centre and scale."""

    def _centre_and_scale(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        raise NotImplementedError

    def fit(self, X: Any) -> Self:
        """Learn each column's centre and scale, ignoring missing values."""
        # Order "F" stores each column in one piece, which is quicker to summarise.
        values = np.asfortranarray(as_numbers(X, "X", allow_missing=True).reshape(len(X), -1))
        self._remember_columns(X, values.shape[1])
        self.minimum_, self.maximum_ = extremes(values)
        centre, scale = self._centre_and_scale(values)
        # Compare the extremes: rounding gives [0.1, 0.1, 0.1] a deviation that is not quite zero.
        constant = self.minimum_ == self.maximum_
        self.centre_ = np.where(constant, self.minimum_, centre)
        self.scale_ = np.where(constant, 1.0, scale)
        return self

    def transform(self, X: Any) -> Any:
        """Scale these rows with what `fit` learnt. Missing values stay missing."""
        values = self._read(X)
        scaled = values - self.centre_
        scaled /= self.scale_
        return self._like(X, scaled)

    def fit_transform(self, X: Any) -> Any:
        """Fit on these rows, then scale them."""
        return self.fit(X).transform(X)

    def inverse_transform(self, X: Any) -> Any:
        """Turn scaled rows back into the original units."""
        original = self._read(X) * self.scale_
        original += self.centre_
        return self._like(X, original)

    def _read(self, X: Any) -> np.ndarray:
        values = as_numbers(self._match_columns(X), "X", allow_missing=True)
        self._check_width(values.size // len(values))
        return values

    def _like(self, X: Any, values: np.ndarray) -> Any:
        if isinstance(X, pd.Series):
            return like(X, values).rename(X.name)
        if isinstance(X, pd.DataFrame) and self._has_names and not X.columns.equals(self.columns_):
            return like(X, values, self.columns_)[X.columns]
        return like(X, values, getattr(X, "columns", None))


class MinMaxScaler(Scaler):
    """(value - minimum) / (maximum - minimum), so the fitted rows run from 0 to 1.

    After `fit` it has `minimum_` and `maximum_`.

    >>> MinMaxScaler().fit_transform([10, 15, 30]).tolist()
    [0.0, 0.25, 1.0]
    """

    def _centre_and_scale(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self.minimum_, self.maximum_ - self.minimum_


class MeanNormalizer(Scaler):
    """(value - mean) / (maximum - minimum), so the fitted rows have mean 0 and range 1.

    After `fit` it has `mean_`, `minimum_` and `maximum_`.

    >>> MeanNormalizer().fit_transform([10, 20, 30]).tolist()
    [-0.5, 0.0, 0.5]
    """

    def _centre_and_scale(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        self.mean_ = average(values)
        return self.mean_, self.maximum_ - self.minimum_


class Standardizer(Scaler):
    """(value - mean) / standard deviation: the z-score.

    The variance divides by n - `ddof`. With `ddof=0` it matches scikit-learn.
    After `fit` it has `mean_` and `std_`.

    >>> Standardizer().fit_transform([10, 20, 30]).tolist()
    [-1.0, 0.0, 1.0]
    """

    def __init__(self, ddof: int = 1) -> None:
        if whole_number(ddof, "ddof", least=0) > 1:
            raise ValueError(say("ddof must be 1 (divide by n - 1) or 0 (divide by n)."))
        self.ddof = ddof

    def _centre_and_scale(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        self.mean_, variance = mean_and_variance(values, self.ddof)
        self.std_ = np.where(self.minimum_ == self.maximum_, 0.0, np.sqrt(variance))
        return self.mean_, self.std_
