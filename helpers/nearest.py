"""The search for the nearest rows."""

import numpy as np

# Distances this close count as equal, so that rounding, which differs between computers, decides nothing.
TIE = 1e-9


def nearest_rows(known: np.ndarray, new: np.ndarray, k: int) -> np.ndarray:
    """For each new row, the positions of its k nearest known rows. A tie goes to the earlier row."""
    from scipy.spatial import KDTree  # Slow to import, so not until it is needed.

    distances, positions = KDTree(known).query(new, k + 1)
    nearest = positions[:, :k]
    for at in np.flatnonzero(distances[:, k] <= distances[:, k - 1] * (1 + 2 * TIE)):
        distance = np.sqrt(np.square(known - new[at]).sum(axis=1))
        edge = distances[at, k - 1]
        distance[np.abs(distance - edge) <= edge * TIE] = edge
        nearest[at] = np.argsort(distance, kind="stable")[:k]
    return np.sort(nearest, axis=1)
