"""Deciding what a column of cells is: numbers, true and false, or text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ..messages import say
from .numbers import MISSING, UNIT, as_number, find_decimal, mostly_numbers

LARGEST_EXACT = 2**53  # a float holds every whole number up to here


@dataclass
class Style:
    """How a file writes its values."""

    missing: list[str]
    decimal: str
    known_from: str  # "argument", "cells" or "separator"
    separator: str | None


def find_style(
    cells: list[str], separator: str | None, decimal: str | None, missing: object, notes: list[str]
) -> Style:
    """The style of a file that starts with these cells. A spreadsheet has no separator."""
    marks = missing if isinstance(missing, Iterable) and not isinstance(missing, str) else [missing]
    words = [str(mark).strip() for mark in marks if mark is not None]
    if decimal:
        return Style(words, decimal, "argument", separator)
    found = find_decimal(cells) if separator else "."
    if found == separator:
        notes.append(
            say("Commas inside numbers were read as decimal marks. If they are not, pass decimal='.'.")
        )
    usual = "," if separator == ";" else "."
    return Style(words, found or usual, "cells" if found else "separator", separator)


def convert(cells: pd.Series, lines: np.ndarray, style: Style, notes: list[str]) -> pd.Series:
    """A column of cells as the type that all of them fit. `lines` is each cell's line in the file."""
    if cells.dtype.kind != "O":
        return cells
    repeats = cells.dtype == "category"
    values = (cells.cat.categories if repeats else cells).to_numpy(object)
    values = np.fromiter(map(str.strip, values), object, len(values))
    for mark in ["", *style.missing]:
        values[values == mark] = np.nan
    array = pd.array(values, dtype="str", copy=False)
    text = pd.Series(array.take(cells.cat.codes) if repeats else array, name=cells.name, copy=False)

    probe = text.iloc[:: len(text) // 100 + 1].dropna().tolist()
    if {cell.lower() for cell in probe} <= {"true", "false"}:
        answers = text.map({cell: cell.lower() for cell in text.dropna().unique()})
        if answers.isin(["true", "false"]).all():
            return answers == "true"
    if set(probe) - set(MISSING) and not mostly_numbers(probe):
        return text
    known = text[text.notna() & ~text.isin(MISSING)]
    if known.empty:
        return text if text.notna().any() else text.astype(float)
    numbers = to_numbers(known, lines, style, notes)
    if numbers is None:
        return text
    marks = [float(number) for mark in style.missing if (number := as_number(mark, "."))]
    return numbers[~numbers.isin(marks)].reindex(text.index)


def to_numbers(cells: pd.Series, lines: np.ndarray, style: Style, notes: list[str]) -> pd.Series | None:
    """The cells as numbers, or None if they had better stay text."""
    values, column = cells.unique().tolist(), cells.name
    if any(re.fullmatch(r"0\d+", value) for value in values):
        return None  # codes such as 007
    decimal = style.decimal if style.known_from == "argument" else find_decimal(values) or style.decimal
    plain = {value: as_number(value, decimal) for value in values}
    units = {value: "".join(UNIT.findall(value)).strip() for value in values}
    unit = next(filter(None, units.values()), "")
    strays = cells[
        cells.isin([value for value in values if not plain[value] or units[value] not in ("", unit)])
    ]
    if len(strays):
        if 2 * len(strays) <= len(cells):
            sentence = say(
                "Column {column!r} stays text, because {value!r} on line {line} is not a number like the "
                "others (such cells: {count}). Correct it or, if it means missing, pass missing=[{value!r}].",
                column=column,
                value=strays.iloc[0][:60],
                line=lines[strays.index[0]],
                count=len(strays),
            )
            notes.append(sentence)
        return None
    written = [plain[value] or "" for value in values]
    longest = max((abs(float(number)) for number in written if number.lstrip("+-").isdigit()), default=0)
    if longest >= 2**63 or (longest >= LARGEST_EXACT and len(cells) < len(lines)):
        return None  # as floats, their last digits would change
    if any(np.isinf(float(number)) for number in written if number[-1].isdigit()):
        return None  # codes such as 12E345
    if unit:
        notes.append(
            say("Column {column!r} was read as numbers, without its {unit!r}.", column=column, unit=unit)
        )
    doubtful = next((value for value in values if re.search("[.,]", value)), None)
    guessed = style.known_from == "separator" and style.separator != "," and not find_decimal(values)
    thousands = doubtful and decimal not in doubtful
    if doubtful and ((guessed and thousands) or (style.known_from == "cells" and decimal != style.decimal)):
        sentence = say(
            "In column {column!r}, {value!r} was read as {number}. If that is wrong, pass decimal={other!r}.",
            column=column,
            value=doubtful,
            number=plain[doubtful],
            other="," if decimal == "." else ".",
        )
        notes.append(sentence)
    return cells.map(pd.Series(pd.to_numeric(written), index=values))
