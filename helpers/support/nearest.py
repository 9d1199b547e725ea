"""The search for the nearest rows."""

from collections.abc import Iterator

import numpy as np

from .numbers import require_squarable
from .rows import blocks

# Distances this close count as equal, so that rounding, which differs between computers, decides nothing.
TIE = 1e-9


def nearest_rows(known: np.ndarray, new: np.ndarray, k: int) -> np.ndarray:
    """For each new row, the positions of its k nearest known rows. A tie goes to the earlier row."""
    require_squarable(np.maximum(np.abs(known).max(), np.abs(new).max()))
    # A tree saves work only when there are many rows for the number of columns.
    search = _search_tree if len(known) > 16 * 2 ** known.shape[1] else _search_every_row
    return np.vstack(list(search(known, new, k)))


def _settle(known: np.ndarray, row: np.ndarray, candidates: np.ndarray, k: int) -> np.ndarray:
    """Decide a close call among more than k candidates, which come in row order."""
    distances = np.sqrt(np.square(known[candidates] - row).sum(axis=1))
    edge = np.partition(distances, k - 1)[k - 1]
    distances[np.abs(distances - edge) <= edge * TIE] = edge
    return np.sort(candidates[np.argsort(distances, kind="stable")[:k]])


def _search_tree(known: np.ndarray, new: np.ndarray, k: int) -> Iterator[np.ndarray]:
    from scipy.spatial import KDTree  # Slow to import, so not until it is needed.

    tree = KDTree(known, leafsize=32, balanced_tree=False)
    for rows in blocks(new, width=k):
        # Ask for one more than k, to see whether the last place is a close call.
        distances, positions = tree.query(rows, k + 1)
        nearest, reach = np.sort(positions[:, :k]), distances[:, k - 1] * (1 + 2 * TIE)
        close_calls = np.flatnonzero(distances[:, k] <= reach)
        if len(close_calls):
            # Equal rows have equal neighbours, so each distinct close call is settled once.
            _, firsts, copies = np.unique(rows[close_calls], axis=0, return_index=True, return_inverse=True)
            for at in close_calls[firsts]:
                candidates = np.sort(tree.query_ball_point(rows[at], reach[at]))
                nearest[at] = _settle(known, rows[at], candidates, k)
            nearest[close_calls] = nearest[close_calls[firsts][copies]]
        yield nearest


def _search_every_row(known: np.ndarray, new: np.ndarray, k: int) -> Iterator[np.ndarray]:
    # |a - b|² = |a|² - 2 a·b + |b|², so one matrix product ranks every b. Centring keeps rounding small.
    centre = known.mean(axis=0)
    b = known - centre
    terms = np.vstack([-2 * b.T, np.square(b).sum(axis=1)])
    for rows in blocks(new, width=max(500, len(known) // 40)):  # About 100 rows, or fewer against many.
        a = rows - centre
        ranks = np.column_stack([a, np.ones(len(a))]) @ terms
        # The candidates are the k best, and any row that only rounding keeps out of the k best.
        edge = np.partition(ranks, k - 1)[:, k - 1]
        reach = edge + 4 * TIE * (np.abs(edge) + np.square(a).sum(axis=1))
        row_of, candidates = np.divmod(np.flatnonzero(ranks <= reach[:, None]), len(known))
        counts = np.bincount(row_of)
        starts = counts.cumsum() - counts
        nearest = candidates[starts[:, None] + np.arange(k)]
        for at in np.flatnonzero(counts > k):
            nearest[at] = _settle(known, rows[at], candidates[starts[at] : starts[at] + counts[at]], k)
        yield nearest
