"""A summary of each column of a table of floats, ignoring missing values."""

import numpy as np


def extremes(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each column's minimum and maximum."""
    return np.fmin.reduce(values), np.fmax.reduce(values)


def average(values: np.ndarray, ddof: int = 0) -> np.ndarray:
    """Each column's total, divided by its number of values less `ddof`. NaN if there are too few."""
    total, count = values.sum(axis=0), np.array(len(values))
    if np.isnan(total).any():
        total, count = np.nansum(values, axis=0), count - np.isnan(values).sum(axis=0)
    return total / np.where(count > ddof, count - ddof, np.nan)


def mean_and_variance(values: np.ndarray, ddof: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Each column's mean, and its average squared distance from that mean."""
    mean = average(values)
    distances = values - mean
    return mean, average(np.square(distances, out=distances), ddof)
