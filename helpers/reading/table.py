"""From a file to a table."""

import re
import warnings
from collections.abc import Hashable, Iterable
from pathlib import Path

import numpy as np
import pandas as pd

from ..messages import say
from .columns import LARGEST_EXACT, Style, convert, find_style
from .files import decode, read_bytes, warn
from .grid import Grid, make_grid
from .header import columns_of, name_columns
from .numbers import MISSING
from .rows import check_line_breaks, check_rows, find_header, sample, uneven_row
from .sheets import SIGNATURES, read_sheet
from .splitting import find_separator

MAX_COLUMNS = 20_000
OTHER_FORMAT = re.compile(r'\s*(%PDF|<!doctype|<html|<\?xml|\{\\rtf|\{\s*"|\[\s*[{\[])', re.I)


def read_table(
    path: str | Path,
    encoding: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    missing: Iterable[object] | str | float | None = None,
    *,
    decimal: str | None = None,
    skip: int | None = None,
    quotes: bool = True,
    sheet: str | None = None,
) -> pd.DataFrame:
    """Read a CSV file, another file of separated text, or a spreadsheet.

    What you leave as None is worked out, and the answers are kept in the table's `attrs`.
    `header` says whether a row names the columns, `missing` lists further marks for a missing value,
    `decimal` is "." or ",", and `skip` counts the lines above the table. With `quotes=False`,
    quotation marks are ordinary text.

    >>> from helpers import data_path
    >>> table = read_table(data_path("cars.csv"))
    >>> table.shape, table.attrs["separator"]
    ((406, 9), ',')
    """
    check_arguments(separator, header, decimal, skip)
    notes: list[str] = []
    data = read_bytes(path)
    if data.startswith(SIGNATURES):
        text, sheet = read_sheet(data, sheet, notes)
        grid, encoding, separator = Grid(text, ","), None, None
        grid.lines = np.arange(1, len(grid.starts) + 1)  # a sheet's own row numbers
    else:
        text, encoding = decode(data, encoding, notes)
        if OTHER_FORMAT.match(text) and not separator:
            raise ValueError(say("This looks like JSON, a web page or a document. Save the data as CSV."))
        if hint := re.match(r'"?sep=(.)"?[,;\t]*(?=\r?\n)', text, re.I):  # Excel's way to name the separator
            text, separator = text[hint.end() :], separator or hint[1]
        separator, sheet = separator or find_separator(text, skip or 0), None
        grid = make_grid(text, separator, quotes)
        check_line_breaks(grid, notes)
    del data, text  # the grid has its own copy, and the file may be large
    if grid.widths.max() > MAX_COLUMNS:
        raise ValueError(say("The file has more than {limit} columns. Save fewer.", limit=MAX_COLUMNS))

    top, heads, rows = find_header(grid, header, skip, notes)
    rows, width = check_rows(grid, top, heads, rows, notes)
    start = columns_of([*sample(grid, rows), [""] * width])
    style = find_style([cell for column in start for cell in column], separator, decimal, missing, notes)
    columns = name_and_trim(parse(grid, rows, width, start, style), heads, grid, rows, notes)
    lines = grid.lines[rows]
    table = pd.DataFrame(
        {column.name: convert(column, lines, style, notes) for column in columns}, copy=False
    )
    table.attrs = {
        "encoding": encoding,
        "separator": separator,
        "decimal": style.decimal,
        "header": bool(heads),
        "skipped_lines": list(range(1, grid.lines[top])),
        "sheet": sheet,
        "warnings": notes,
    }
    warn(notes, "read_table")
    return table


def check_arguments(separator: object, header: object, decimal: object, skip: object) -> None:
    if separator is not None and not (isinstance(separator, str) and re.fullmatch(r'[^"\r\n]+', separator)):
        raise ValueError(say("separator= takes what stands between the cells, such as ';'."))
    if not isinstance(header, bool | None):
        raise TypeError(say("header= takes True or False. To leave out lines above the table, pass skip=."))
    if decimal not in (None, ".", ","):
        raise ValueError(say("decimal= takes '.' or ','."))
    if skip is not None and not (isinstance(skip, int) and skip >= 0):
        raise ValueError(say("skip= takes the number of lines above the table, such as 2."))


def parse(grid: Grid, rows: np.ndarray, width: int, start: list[list[str]], style: Style) -> list[pd.Series]:
    """Let pandas read the columns: plain numbers as numbers, and all others as their cells."""

    def read(numbers: list[int], texts: list[int]) -> dict[Hashable, pd.Series]:
        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
            table = pd.read_csv(
                grid.open(rows, width),
                nrows=len(rows),
                sep=grid.separator,
                decimal=style.decimal,
                names=range(width),
                usecols=numbers + texts,
                # As a category, a cell that repeats is kept, and later tidied, only once.
                dtype={
                    at: "category" if 2 * len(set(start[at])) <= len(start[at]) else object for at in texts
                },
                na_values=dict.fromkeys(numbers, MISSING + style.missing),
                keep_default_na=False,
                skip_blank_lines=False,
            )
        return dict(table.items())

    plain = re.compile(
        rf"(?!0\d)[-+\deE{style.decimal}]*|{'|'.join(map(re.escape, MISSING + style.missing))}"
    )
    numbers = {at for at in range(width) if all(map(plain.fullmatch, start[at]))}
    numbers -= grid.columns_with_codes() if numbers else set()
    columns = read(sorted(numbers), sorted(set(range(width)) - numbers))
    # A word or a very long id may turn up further down.
    if surprises := [at for at in numbers if not is_exact(columns[at].to_numpy())]:
        columns |= read([], surprises)
    return [columns[at] for at in range(width)]


def is_exact(values: np.ndarray) -> bool:
    """Whether pandas made numbers of the column, without rounding off a long id."""
    return values.dtype.kind == "i" or (
        values.dtype.kind == "f" and np.fmax.reduce(abs(values)) < LARGEST_EXACT
    )


def name_and_trim(
    columns: list[pd.Series], heads: list[str], grid: Grid, rows: np.ndarray, notes: list[str]
) -> list[pd.Series]:
    """Name the columns, leaving out those at either edge that have no name and no value."""
    padded = heads + [""] * len(columns)
    used = [
        at
        for at, column in enumerate(columns)
        if padded[at] or column.dtype.kind != "O" or any(map(str.strip, column))
    ]
    first, last = (used[0], used[-1]) if used else (0, 0)
    if heads and not padded[last]:
        row = next(row for row in rows if any(grid.cells(row)[last:]))
        if last >= len(heads):
            raise uneven_row(grid, row, len(heads))
        notes.append(
            say("Line {line} has a value beyond the last heading. Check its cells.", line=grid.lines[row])
        )
    names = name_columns(padded[first : last + 1])
    return [column.rename(name) for column, name in zip(columns[first:], names, strict=False)]
