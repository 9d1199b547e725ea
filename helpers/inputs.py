"""Turn what the user gives into arrays of cells or numbers, or say what is wrong with it."""

import struct
from contextlib import suppress
from decimal import Decimal
from itertools import chain
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd

from .messages import say
from .rows import PANDAS, count_rows

ROW_TYPES = (list, tuple, np.ndarray, pd.Series)


def as_array(data: Any, name: str, numbers: bool = False) -> np.ndarray:
    """A flat array or a table of cells. Unlike `np.array`, it never turns 1 into "1"."""
    rows = count_rows(data, name)
    if isinstance(data, (np.ndarray, pd.Index, *PANDAS)):
        cells = data.to_numpy() if isinstance(data, pd.DataFrame) else np.asarray(data)
    elif isinstance(data[0], ROW_TYPES):
        cells = _from_list(_join_rows(data, name), numbers).reshape(rows, len(data[0]))
    else:
        cells = _from_list(data, numbers)
    if cells.ndim > 2 or cells.size == 0:
        raise ValueError(
            say("{name} must have rows and columns, but its shape is {shape}.", name=name, shape=cells.shape)
        )
    return cells


def _join_rows(rows: Any, name: str) -> tuple:
    width = len(rows[0])
    if all(issubclass(kind, ROW_TYPES) for kind in set(map(type, rows))) and set(map(len, rows)) == {width}:
        return tuple(chain.from_iterable(rows))
    at = next(at for at, row in enumerate(rows) if not isinstance(row, ROW_TYPES) or len(row) != width)
    raise ValueError(
        say(
            "Every row of {name} must have length {n}, like row 0. Row {row} does not.",
            name=name,
            n=width,
            row=at,
        )
    )


def _from_list(cells: Any, numbers: bool) -> np.ndarray:
    if numbers or type(next(iter(cells), None)) is int:
        # Packing is quick, and refuses text such as "1", which NumPy would quietly take for a number.
        kind = "d" if numbers else "q"  # Floats, or whole numbers.
        with suppress(struct.error):
            return np.frombuffer(
                struct.Struct(f"{len(cells)}{kind}").pack(*cells), float if numbers else np.int64
            )
    return np.fromiter(cells, dtype=object, count=len(cells))


def as_column(data: Any, name: str) -> np.ndarray:
    """One value per row, as a flat array. A table with a single column will do."""
    cells = as_array(data, name)
    if cells.size != len(cells):
        raise ValueError(say("{name} must be one column, but it has {n}.", name=name, n=cells.shape[1]))
    return cells.reshape(-1)


def is_missing(value: Any) -> bool:
    """Whether one cell is None, NaN or pandas' NA."""
    return pd.isna(value) is True


def as_numbers(data: Any, name: str, allow_missing: bool = False) -> np.ndarray:
    """Floats, in the shape they were given. Missing values, where allowed, are NaN."""
    cells = as_array(data, name, numbers=True)
    if cells.dtype.kind not in "biuf":
        cells = cells.astype(object) if cells.dtype.kind not in "mM" else cells.astype(str).astype(object)
        cells = np.where(pd.isna(cells), np.nan, cells)
        wrong = {
            kind for kind in set(map(type, cells.flat)) if not issubclass(kind, (Real, Decimal, np.bool_))
        }
        if wrong:
            at = next(at for at, cell in enumerate(cells.flat) if type(cell) in wrong)
            sentence = say(
                "{value!r} is not a number. Convert it, or leave that column out.", value=cells.flat[at]
            )
            raise ValueError(_locate(sentence, data, name, at, cells))
    try:
        values = cells.astype(float, copy=False)
    except OverflowError:
        raise ValueError(say("{name} has a number too large to work with.", name=name)) from None
    usable = ~np.isinf(values) if allow_missing else np.isfinite(values)
    if not usable.all():
        at = int(usable.argmin())
        if np.isnan(values.flat[at]):
            sentence = say("A value is missing. Fill it in, or drop that row (a table has dropna for this).")
        else:
            sentence = say("A value is infinite. Replace it, or drop that row.")
        raise ValueError(_locate(sentence, data, name, at, cells))
    return values


def _locate(problem: str, data: Any, name: str, at: int, cells: np.ndarray) -> str:
    row, column = divmod(at, cells.size // len(cells))
    return say(
        "{name}, row {row} (counting from 0), column {column!r}: {problem}",
        name=name,
        row=row,
        column=data.columns.tolist()[column] if isinstance(data, pd.DataFrame) else column,
        problem=problem,
    )


def as_number_column(data: Any, name: str) -> np.ndarray:
    """One float per row, none missing."""
    return as_column(as_numbers(data, name), name)


def as_number_table(data: Any, name: str, allow_missing: bool = False) -> np.ndarray:
    """Floats in rows and columns. A flat list is one column."""
    return as_numbers(data, name, allow_missing).reshape(len(data), -1)
