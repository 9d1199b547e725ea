"""From a file to a table."""

import io
from pathlib import Path

import pandas as pd

from .files import read_text


def read_table(
    path: str | Path,
    encoding: str | None = None,
    separator: str | None = None,
    header: bool | None = None,
    missing: list[str] | None = None,
) -> pd.DataFrame:
    """Read a table from a CSV file."""
    from clevercsv import Sniffer

    text, encoding = read_text(path, encoding)
    separator = separator or Sniffer().sniff(text[:5000], delimiters=",;\t|").delimiter or ","
    table = (
        pd.read_csv(
            io.StringIO(text),
            sep=separator,
            header=None if header is False else 0,
            keep_default_na=False,
            na_values=["", *(missing or [])],
            skipinitialspace=True,
        )
        .dropna(how="all")
        .reset_index(drop=True)
    )
    for name, column in table.select_dtypes("str").items():
        cells = column.str.strip()
        known = cells.mask(cells.isin(["NA", "N/A", "NaN", "null", "?"]))
        numbers = pd.to_numeric(known.str.replace(",", "."), errors="coerce")
        table[name] = numbers if numbers.count() == known.count() else cells
    table.attrs = {
        "encoding": encoding,
        "separator": separator,
        "header": header is not False,
        "skipped_lines": [],
    }
    return table
