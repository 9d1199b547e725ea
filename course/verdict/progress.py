"""A progress bar for work that takes a while."""

from collections.abc import Iterable, Sized

import pandas as pd
from tqdm import tqdm

# A smaller table is done at once. Never drawing a bar for it keeps a notebook's outputs the same each run.
QUICK_ROWS, QUICK_CELLS = 3000, 30_000


def with_bar(steps: Sized, label: str, table: pd.DataFrame) -> Iterable:
    """The steps, one by one, of some work on this table."""
    quick = len(table) < QUICK_ROWS and table.size < QUICK_CELLS
    return tqdm(steps, label, bar_format="{l_bar}{bar}| {elapsed}", delay=0.5, leave=False, disable=quick)
