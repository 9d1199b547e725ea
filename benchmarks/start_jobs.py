"""What comes before any model: importing the package and reading a file."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
from measure import Job

import helpers as h

SAME_FROM_SCIKIT_LEARN = (
    "import pandas, sklearn.dummy, sklearn.feature_extraction.text, sklearn.metrics, "
    "sklearn.model_selection, sklearn.naive_bayes, sklearn.neighbors, sklearn.preprocessing"
)


def importing() -> Job:
    """By the wall clock, in a new Python each time. Both sides need pandas to read a table."""

    def run(code: str) -> int:
        return subprocess.run([sys.executable, "-c", code], check=True).returncode

    return Job(
        lambda: run("import helpers"), lambda: run(SAME_FROM_SCIKIT_LEARN), runs=5, clock=time.perf_counter
    )


def write_csv(folder: Path, megabytes: int, kind: str = "mixed") -> Path:
    """A clean file of whole numbers, decimals and words, or else of long decimals or of paragraphs."""
    random, rows = np.random.default_rng(0), 20_000
    table = pd.DataFrame(random.normal(100, 20, size=(rows, 6)).round(3), columns=list("abcdef"))
    table["count"] = random.integers(10_000, size=rows)
    table["town"] = random.choice(["Leeds", "York", "Bath", "Hull"], size=rows)
    if kind == "long decimals":
        table = pd.DataFrame(random.normal(size=(rows, 8)), columns=list("abcdefgh"))
    elif kind == "paragraphs":
        table = h.load("speeches")
    header, body = table.to_csv(index=False, lineterminator="\n").encode().split(b"\n", 1)
    path = folder / f"{megabytes}.csv"
    path.write_bytes(header + b"\n" + body * round(megabytes * 1e6 / len(body)))
    return path


def reading_table(path: Path) -> Job:
    return Job(lambda: h.read_table(path), lambda: pd.read_csv(path), pd.DataFrame.equals, trace=True, runs=2)


def reading_documents(folder: Path, texts: list[str]) -> Job:
    """pandas has no reader for this layout, so the peer is a plain loop that checks nothing."""
    path = folder / "documents.txt"
    path.write_text("".join(f"{at} {text} C\n" for at, text in enumerate(texts)), encoding="utf-8")

    def peer() -> pd.DataFrame:
        lines = map(str.split, path.read_text(encoding="utf-8").splitlines())
        return pd.DataFrame(
            [(w[0], " ".join(w[1:-1]), w[-1]) for w in lines], columns=["id", "text", "label"]
        )

    return Job(lambda: h.read_documents(path), peer, lambda ours, theirs: ours["text"].equals(theirs["text"]))
