"""Cutting text into rows and cells: the separator and the quotation marks."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from .numbers import is_number

SEPARATORS = ["\t", ";", ",", "|"]


def split_rows(text: str, separator: str, quotes: bool = True) -> Iterator[list[str]]:
    """Each row's cells. Quotation marks count only where they enclose a whole cell.

    >>> next(split_rows('"a, b",30" wide,"c\\n', ","))
    ['a, b', '30" wide', '"c']
    """
    end = r"[ \t]*+\r?\n|[ \t]+" if separator == " " else rf"\r?\n|{re.escape(separator)}"
    quoted = r'"(?P<quoted>(?:[^"]++|"")*+)" *?|' if quotes else ""
    indent = r"[ \t]*+" if separator == " " else " *+"
    row = []
    for cell in re.finditer(rf"{indent}(?:{quoted}(?P<plain>.*?))(?P<end>{end})", text):
        row.append(cell["quoted"].replace('""', '"') if cell["plain"] is None else cell["plain"])
        if cell["end"].endswith("\n"):
            yield row
            row = []


def join_rows(rows: Iterable[list[str]], separator: str = ",") -> str:
    """The rows as standard CSV."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue()


def find_separator(text: str, skip: int) -> str:
    """The separator, judged from the first lines."""
    from clevercsv import Sniffer

    start = "".join(islice(io.StringIO(text[:200_000]), skip, skip + 50)).lstrip("\r\n")
    # Long runs of words say nothing about the separator, and would slow the sniffer down.
    outline = re.sub(r'([^,;\t|"\n]{20})[^,;\t|"\n]+', r"\1", start)[:20_000]
    dialect = Sniffer().sniff(outline, delimiters=SEPARATORS)
    for separator in [dialect.delimiter if dialect else "", *SEPARATORS, "，", " "]:
        rows = [row for row in split_rows(start + "\n", separator or ",") if any(row)]
        widths = [len(row) for row in rows]
        width = max(widths, key=widths.count, default=1)
        if not separator or width == 1:
            continue
        if separator in SEPARATORS:
            return separator
        # Spaces and Chinese commas occur in ordinary text too, so they must split every row alike.
        has_numbers = any(all(map(is_number, column)) for column in zip(*rows[1:], strict=False))
        if widths[0] == width and (has_numbers or (len(set(widths)) == 1 and "  " in start)):
            return separator
    return ","
