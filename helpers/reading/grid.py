"""Where every row and cell of a CSV text lies. pandas does not say, and fills out short rows in silence."""

import numpy as np

from .splitting import SEPARATORS, join_rows, split_rows

QUOTE, NEWLINE, ZERO, NINE = b'"\n09'
IS_PADDING = np.isin(np.arange(256), list(b' "\r'))


class Grid:
    """Positions in the bytes of CSV text, found with NumPy for all rows at once."""

    def __init__(self, text: str, separator: str) -> None:
        self.separator = separator
        self.data = text.encode(errors="replace")
        self.bytes = np.frombuffer(self.data, np.uint8)
        marks = self.bytes == ord(separator)
        marks |= self.bytes == NEWLINE
        marks |= self.bytes == QUOTE
        places = np.flatnonzero(marks)
        kinds = self.bytes[places]
        self.quotes, self.line_ends = places[kinds == QUOTE], places[kinds == NEWLINE]
        if len(self.quotes):  # after an odd number of quotation marks we are inside a cell
            outside = ~np.logical_xor.accumulate(kinds == QUOTE) & (kinds != QUOTE)
            places, kinds = places[outside], kinds[outside]
        self.cell_ends = places
        self.first_cells = np.append(0, np.flatnonzero(kinds == NEWLINE) + 1)
        self.widths = np.diff(self.first_cells)
        self.starts = np.append(0, places[self.first_cells[1:] - 1] + 1)
        # Each row's line number. A quoted cell may span several lines.
        self.lines = np.searchsorted(self.line_ends, self.starts) + 1

    def is_standard(self) -> bool:
        """Whether quotation marks come in pairs, at the edges of cells or doubled inside them."""
        beside = self.bytes[np.append(self.quotes[::2] - 1, self.quotes[1::2] + 1)]
        edges = list(f'{self.separator}"\r\n'.encode())
        return len(self.quotes) % 2 == 0 and bool(np.isin(beside, edges).all())

    def text(self, row: int) -> str:
        return self.data[self.starts[row] : self.starts[row + 1]].decode()

    def cells(self, row: int) -> list[str]:
        return [cell.strip() for cell in next(split_rows(self.text(row), self.separator))]

    def openings(self, rows: np.ndarray, column: int) -> np.ndarray:
        """Where that column's cells begin, after any spaces and quotation marks."""
        places = self.cell_ends[self.first_cells[rows] + column - 1] + 1 if column else self.starts[rows]
        moving = np.flatnonzero(IS_PADDING[self.bytes[places]])
        while len(moving):
            places[moving] += 1
            moving = moving[IS_PADDING[self.bytes[places[moving]]]]
        return places

    def has_codes(self, rows: np.ndarray, column: int) -> bool:
        """Whether a cell of that column starts like 007."""
        places = self.openings(rows[self.widths[rows] > column], column)
        second = self.bytes[places[self.bytes[places] == ZERO] + 1]
        return bool(((second >= ZERO) & (second <= NINE)).any())

    def blank(self) -> np.ndarray:
        """For each row, whether it holds nothing."""
        first = self.bytes[self.openings(np.arange(len(self.widths)), 0)]
        blank = np.isin(first, list(f"{self.separator}\t\n".encode()))
        blank[blank] = [
            not self.text(row).replace('""', "").strip(f"{self.separator} \t\r\n")
            for row in np.flatnonzero(blank).tolist()
        ]
        return blank

    def only(self, rows: np.ndarray, width: int) -> bytes:
        """The text of just these rows, each with `width` cells."""
        if (self.widths[rows] != width).any():
            return join_rows(
                ((self.cells(row) + [""] * width)[:width] for row in rows), self.separator
            ).encode()
        runs = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
        return b"".join(memoryview(self.data)[self.starts[run[0]] : self.starts[run[-1] + 1]] for run in runs)

    def rows_like(self, row: int) -> list[int]:
        """The later rows that repeat this one."""
        size, text = self.starts[row + 1] - self.starts[row], self.text(row)
        rows = np.flatnonzero(np.diff(self.starts) == size)
        for place in range(min(size, 8)):
            rows = rows[self.bytes[self.starts[rows] + place] == self.bytes[self.starts[row] + place]]
        return [other for other in rows.tolist() if other > row and self.text(other) == text]


def make_grid(text: str, separator: str, quotes: bool) -> Grid:
    """The grid of the text, which is first rewritten if it is not standard CSV."""
    usual = separator in SEPARATORS
    if quotes and usual:
        grid = Grid(text, separator)
        if not grid.is_standard() and '\\"' in text:  # R and databases write \" for ""
            grid = Grid(text.replace('\\"', '""'), separator)
        if grid.is_standard():
            return grid
        if separator == "\t" and not text.startswith('"'):  # many tab files never quote at all
            quotes = len({line.count("\t") for line in text.split("\n") if line.strip()}) > 1
    standard = separator if usual else ","
    return Grid(join_rows(split_rows(text, separator, quotes), standard), standard)
