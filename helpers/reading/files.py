"""From a path to text."""

from pathlib import Path

from ..messages import say

ENCODINGS = ["utf_8", "utf_16", "gb18030", "big5", "cp1252"]


def read_text(path: str | Path, encoding: str | None) -> tuple[str, str]:
    """A file's text, and the encoding that it was saved in."""
    from charset_normalizer import from_bytes

    if not Path(path).is_file():
        raise ValueError(say("There is no file {path}.", path=path))
    match = from_bytes(Path(path).read_bytes(), cp_isolation=[encoding] if encoding else ENCODINGS).best()
    if match is None:
        raise ValueError(say("{path} is not a text file.", path=path))
    if not str(match).strip():
        raise ValueError(say("{path} is empty.", path=path))
    return str(match), match.encoding
