"""From a path to text, and how the readers speak up about a file."""

import difflib
import os
import re
import unicodedata
import warnings
from pathlib import Path

from ..messages import say

MAX_MEGABYTES = 500
ENCODINGS = ["ascii", "utf_8", "utf_16", "gb18030", "big5", "cp1252"]


def read_bytes(path: str | Path) -> bytes:
    """Everything in a file, or a plain sentence about why it cannot be had."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(say("Give the name of the file, in quotes, such as 'trees.csv'."))
    file = Path(os.path.expanduser(path))
    try:
        if file.is_dir():
            raise ValueError(say("{path} is a folder. Give the name of a file inside it.", path=file))
        if not file.is_file():
            names = os.listdir(file.parent) if file.parent.is_dir() else []
            for name in difflib.get_close_matches(file.name, names, n=1, cutoff=0.75):
                raise ValueError(say("There is no file {path}. Did you mean {name}?", path=file, name=name))
            raise ValueError(say("There is no file {path}. Check its name and folder.", path=file.absolute()))
        check_size(file.stat().st_size)
        return file.read_bytes()
    except OSError as error:
        problem = say("{path} cannot be opened ({why}). Is it in use?", path=file, why=error.strerror)
        raise ValueError(problem) from None


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 1_000_000:
        raise ValueError(say("The file holds more than {limit} MB. Save a part of it.", limit=MAX_MEGABYTES))


def decode(data: bytes, encoding: str | None, notes: list[str]) -> tuple[str, str]:
    """The text that the bytes stand for, and the name of their encoding."""
    from charset_normalizer import from_bytes

    if encoding:
        try:
            return tidy(data.decode(encoding)), encoding
        except (LookupError, UnicodeError):
            problem = say("The file cannot be read as {name!r}. Try it without encoding=.", name=encoding)
            raise ValueError(problem) from None
    # The threshold allows for tables, which have more symbols than prose.
    match = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if match is None or len(re.findall(r"[\0-\x08]", start := str(match)[:1000])) > 0.1 * len(start):
        raise ValueError(
            say(
                "This is not a text file: it may be a picture or an archive. Save the data as CSV. "
                "If it is text, name its encoding, such as encoding='cp1251'."
            )
        )
    text, encoding = tidy(str(match)), match.encoding.replace("ascii", "utf_8")
    if not encoding.startswith("utf"):
        sentence = say(
            "The file was read as {name}, which gives {sample!r}. If that looks wrong, name another "
            "encoding, such as encoding='utf-8', 'cp1252' or 'gb18030'.",
            name=encoding,
            sample=found[0] if (found := re.search(r"\w{0,15}[^\0-\x7f][^\r\n]{0,30}", text)) else text[:30],
        )
        notes.append(sentence)
    return text, encoding


def tidy(text: str) -> str:
    """The text without differences that nobody can see, and with its last line ended."""
    for odd, plain in [("\0", ""), ("\ufeff", ""), ("\xa0", " ")]:
        if odd in text:  # looking is much quicker than replacing
            text = text.replace(odd, plain)
    if not text or text.isspace():
        raise ValueError(say("The file is empty."))
    if "\r" in text:
        text = re.sub(r"\r(?!\n)", "\n", text)
    return unicodedata.normalize("NFC", text if text.endswith("\n") else text + "\n")


def warn(notes: list[str], reader: str) -> None:
    """Show each note under the reader's name, not under the path of a source file."""
    for note in notes:
        warnings.warn_explicit(note, UserWarning, reader, lineno=1)
