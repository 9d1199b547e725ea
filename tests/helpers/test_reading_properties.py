"""Seeded checks: every dialect reads back equal, and no bytes give an error that is not ours."""

import csv
import io
import random
from pathlib import Path

import pandas as pd
import pytest

import helpers as h

SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent.parent / "reader_cases").iterdir())]
WORDS = ["oak", "red elm", "NA", "None", "a, b", "c; d", "e|f", 'say "hi"', "two\nlines", "tab\there", "it's"]
PIECES = [
    b",",
    b";",
    b"\t",
    b'"',
    b'""',
    b"\n",
    b"\r",
    b" ",
    b"\0",
    b"\xff",
    b"0",
    b".",
    b"e999",
    b"-",
    b"\\",
]
PIECES += [b"sep=", b"#", b"NA", b"9" * 30, b"$", b"PK\x03\x04", "，".encode(), "²".encode()]

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def random_table(rng):
    kinds = [
        lambda: rng.choice(WORDS),
        lambda: rng.randint(-2_000_000, 2_000_000),
        lambda: rng.choice([None, rng.randint(1, 99) / 4, rng.randint(1, 99) / 4]),
        lambda: f"{rng.randint(0, 999):04}",
        lambda: rng.randint(10**17, 10**18),
        lambda: rng.choice(["007", "010"]),
        lambda: rng.choice([1500.5, 2750.25]),
    ]
    rows = rng.choice([3, 8, 30, 150])
    columns = [[rng.randrange(1, 10**6, 2) / 4 for _ in range(rows)]]
    columns += [[kind() for _ in range(rows)] for kind in rng.choices(kinds, k=rng.randint(1, 5))]
    columns = [column for column in columns if any(column)]
    rng.shuffle(columns)
    return pd.DataFrame({f"column_{n}": column for n, column in enumerate(columns, start=1)})


def in_random_dialect(table, rng):
    separator, marks = rng.choice(",;\t|"), str.maketrans(*rng.choice([("", ""), (".,", ",.")]))
    grouping = rng.choice(["", ","])

    def write(value):
        if isinstance(value, str):
            return value
        return "" if pd.isna(value) else format(value, grouping).translate(marks)

    rows = [[write(value) for value in row] for row in table.itertuples(index=False)]
    if rng.random() < 0.3:
        rows.insert(rng.randrange(len(rows)), rng.choice([[], [""] * table.shape[1]]))
    if rng.random() < 0.7:
        rows = [*rng.choice([[], [["A survey"], []]]), list(table), *rows]
    if rng.random() < 0.2:
        rows = [[*row, ""] for row in rows]
    text = io.StringIO()
    quoting, end = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), rng.choice(["\n", "\r\n"])
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=end).writerows(rows)
    return text.getvalue().encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"]))


@pytest.mark.parametrize("seed", range(120))
def test_any_dialect_reads_back_equal(seed, tmp_path):
    rng = random.Random(seed)
    table = random_table(rng)
    (tmp_path / "table.csv").write_bytes(in_random_dialect(table, rng))
    pd.testing.assert_frame_equal(h.read_table(tmp_path / "table.csv"), table, check_exact=True)


def damaged(rng):
    data = bytearray(rng.choice(SAMPLES) if rng.random() < 0.7 else b"")
    for _ in range(rng.randint(1, 12)):
        at = rng.randint(0, len(data))
        data[at : at + rng.choice([0, 0, 1, 9])] = rng.choice(PIECES)
    return bytes(data)


@pytest.mark.parametrize("seed", range(10))
def test_damaged_files_give_a_table_or_our_own_error(seed, tmp_path):
    rng, path = random.Random(seed), tmp_path / "damaged.csv"
    options = [
        {},
        {},
        {},
        {"header": False},
        {"quotes": False},
        {"separator": " "},
        {"skip": 2},
        {"decimal": ","},
    ]
    for _ in range(40):
        path.write_bytes(damaged(rng))
        for read, option in [(h.read_table, rng.choice(options)), (h.read_documents, {})]:
            try:
                table = read(path, **option)
            except ValueError as error:
                raised_at = pytest.ExceptionInfo.from_exception(error).traceback[-1]
                assert raised_at.path.parent.name == "reading", path.read_bytes()
                assert str(raised_at.statement).strip().startswith("raise"), path.read_bytes()
            else:
                assert table.size > 0 and table.columns.is_unique
