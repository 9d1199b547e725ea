"""Files with one document on each line."""

from pathlib import Path

import pandas as pd

from .files import read_text


def read_documents(path: str | Path, labelled: bool = True, encoding: str | None = None) -> pd.DataFrame:
    """Read lines of `id word word ... label` into a table of id, text and label."""
    text, _ = read_text(path, encoding)
    lines = [line.split() for line in text.splitlines() if line.strip()]
    if labelled:
        return pd.DataFrame(
            [(w[0], " ".join(w[1:-1]), w[-1]) for w in lines], columns=["id", "text", "label"]
        )
    return pd.DataFrame([(w[0], " ".join(w[1:])) for w in lines], columns=["id", "text"])
