"""Hold rows out: once, or fold by fold."""

import heapq
from collections.abc import Sequence
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from .chance import generator
from .labels import encode_labels, number_values
from .messages import say
from .rows import count_rows, require_columns, same_length, take_rows, whole_number


def _strata(data: Any, stratify: Any) -> np.ndarray:
    """A code for each row's label. `stratify` is the labels, or the name of the column that has them."""
    _, (codes,) = encode_labels(stratify=_per_row(data, stratify, "stratify"))
    return codes.astype(np.int16)  # NumPy sorts small integers much faster.


def _per_row(data: Any, values: Any, name: str) -> Any:
    if isinstance(values, str) and hasattr(data, "columns"):
        require_columns(data, [values])
        return data[values]
    same_length(data=data, **{name: values})
    return values


def train_test_split(data: Any, train_fraction: float = 0.6, seed: int = 0, stratify: Any = None) -> tuple:
    """Shuffle the rows and cut them into a training part and a test part.

    With `stratify` (a label for each row, or a column's name) both parts keep the labels' shares.

    >>> train, test = train_test_split(list(range(10)))
    >>> len(train), len(test)
    (6, 4)
    """
    n = count_rows(data, "data")
    if not isinstance(train_fraction, Real) or not 0 < float(train_fraction) < 1:
        raise ValueError(
            say("train_fraction must be between 0 and 1, such as 0.6, not {value!r}.", value=train_fraction)
        )
    size = round(n * float(train_fraction))
    if size in (0, n):
        raise ValueError(
            say(
                "Training on {size} of {n} rows leaves one side empty. Change train_fraction.",
                size=size,
                n=n,
            )
        )
    order = generator(seed).permutation(n)
    if stratify is None:
        return take_rows(data, order[:size]), take_rows(data, order[size:])
    trains = _first_of_each_label(_strata(data, stratify)[order], size)
    return take_rows(data, order.compress(trains)), take_rows(data, order.compress(~trains))


def _first_of_each_label(codes: np.ndarray, size: int) -> np.ndarray:
    """Mark `size` rows, each label getting its share. Rows left over go to the largest remainders."""
    counts = np.bincount(codes)
    shares, remainders = np.divmod(counts * size, len(codes))
    shares[np.argsort(-remainders, kind="stable")[: size - shares.sum()]] += 1
    marked = np.zeros(len(codes), dtype=bool)
    by_label = np.argsort(codes, kind="stable")
    for start, share in zip(counts.cumsum() - counts, shares, strict=True):
        marked[by_label[start : start + share]] = True
    return marked


class Folds(Sequence):
    """A (train_at, test_at) pair for each fold, made when asked for. Loop over it as often as you like."""

    def __init__(self, fold_of_row: np.ndarray, k: int) -> None:
        self.fold_of_row, self.k = fold_of_row, k

    def __len__(self) -> int:
        return self.k

    def __getitem__(self, fold: Any) -> Any:
        if isinstance(fold, slice):
            return [self[at] for at in range(self.k)[fold]]
        held_out = self.fold_of_row == range(self.k)[fold]
        return (~held_out).nonzero()[0], held_out.nonzero()[0]

    def __repr__(self) -> str:
        return f"Folds(k={self.k}, rows={len(self.fold_of_row)})"


def k_fold(
    data: Any, k: int = 10, seed: int = 0, stratify: Any = None, groups: Any = None, shuffle: bool = True
) -> Folds:
    """Deal the rows into k folds. Each fold gives the positions of its training rows and test rows.

    `stratify` spreads each label evenly over the folds. `groups` keeps the rows of a group in one fold.
    Each is a value for every row, or a column's name. `shuffle=False` cuts the rows as they stand.

    >>> [test_at.tolist() for train_at, test_at in k_fold(list("abcde"), k=2, shuffle=False)]
    [[0, 1, 2], [3, 4]]
    """
    n, k = count_rows(data, "data"), whole_number(k, "k", least=2)
    if k > n:
        raise ValueError(say("There cannot be more folds ({k}) than rows ({n}). Lower k.", k=k, n=n))
    order = generator(seed).permutation(n) if shuffle else np.arange(n)
    strata = np.zeros(n, dtype=np.int16) if stratify is None else _strata(data, stratify)
    folds = np.arange(k, dtype=np.min_scalar_type(k))
    fold_of_row = np.empty(n, dtype=folds.dtype)
    if groups is not None:
        # Numbered in shuffled order, so that the seed decides between groups of equal size.
        group_of_row, _ = number_values(_per_row(data, groups, "groups"), "groups")
        group_of_row, _ = pd.factorize(group_of_row[order])
        fold_of_row[order] = _deal_groups(group_of_row, strata[order], k)[group_of_row]
    elif stratify is not None:
        fold_of_row[order[np.argsort(strata[order], kind="stable")]] = np.tile(folds, n // k + 1)[:n]
    else:
        fold_of_row[order] = np.repeat(folds, n // k + (folds < n % k))
    return Folds(fold_of_row, k)


def _deal_groups(group_of_row: np.ndarray, strata: np.ndarray, k: int) -> np.ndarray:
    """A fold for each group. Label by label, the largest group left joins the emptiest fold."""
    sizes = np.bincount(group_of_row)
    if k > len(sizes):
        raise ValueError(
            say("There cannot be more folds ({k}) than groups ({n}). Lower k.", k=k, n=len(sizes))
        )
    # A group with several labels counts as its rarest, which is the one most in need of spreading.
    rarity = np.argsort(np.argsort(np.bincount(strata), kind="stable"))
    label = np.full(len(sizes), len(rarity))
    np.minimum.at(label, group_of_row, rarity[strata])
    queue = np.lexsort((-sizes, label))
    fold_of_group, totals = np.empty(len(sizes), dtype=int), np.zeros(k)
    for batch in np.split(queue, np.flatnonzero(np.diff(label[queue])) + 1):
        smallest_first = np.argsort(totals, kind="stable")
        fold_of_group[batch] = smallest_first[_fill_evenly(sizes[batch].tolist(), k)]
        totals += np.bincount(fold_of_group[batch], weights=sizes[batch], minlength=k)
    return fold_of_group


def _fill_evenly(sizes: list[int], k: int) -> list[int]:
    """For each size in turn, the emptiest of k bins. A heap keeps that bin at the front."""
    bins, chosen = [(0, at) for at in range(k)], []
    for size in sizes:
        filled, at = bins[0]
        heapq.heapreplace(bins, (filled + size, at))
        chosen.append(at)
    return chosen
