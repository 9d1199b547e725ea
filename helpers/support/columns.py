"""A summary of each column of a table of floats, ignoring missing values."""

from collections.abc import Iterable

import numpy as np

from .rows import blocks


def copy_by_column(values: np.ndarray) -> np.ndarray:
    """A copy that stores each column in one piece, which NumPy works through much faster."""
    if values.flags.f_contiguous:
        return values.copy(order="F")
    copy = np.empty(values.shape, order="F")
    return np.concatenate(blocks(values, values.shape[1]), out=copy)


def by_column(values: np.ndarray) -> np.ndarray:
    """The same, but copied only where that pays: when the columns are longer than the rows."""
    height, width = values.shape
    return values if values.flags.f_contiguous or height < width else copy_by_column(values)


def rows_where(chosen: np.ndarray, values: np.ndarray) -> np.ndarray:
    """`values[chosen]`, stored the same way round as `values`."""
    return values.T.compress(chosen, axis=1).T if values.flags.f_contiguous else values[chosen]


def extremes(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each column's minimum and maximum."""
    return np.fmin.reduce(values), np.fmax.reduce(values)


def average(pieces: Iterable[np.ndarray], ddof: int = 0) -> np.ndarray:
    """Each column's total, divided by its number of values less `ddof`. NaN if there are too few."""
    total, count = np.zeros(1), np.zeros(1)
    for piece in pieces:
        sums, missing = piece.sum(axis=0), 0
        if np.isnan(sums).any():
            sums, missing = np.nansum(piece, axis=0), np.isnan(piece).sum(axis=0)
        total, count = total + sums, count + len(piece) - missing
    return total / np.where(count > ddof, count - ddof, np.nan)


def mean_and_variance(values: np.ndarray, ddof: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Each column's mean, and its average squared distance from that mean."""
    mean = average([values])
    return mean, average(((block - mean) ** 2 for block in blocks(values, min(values.shape[1], 50))), ddof)
