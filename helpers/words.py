"""From texts to words, and from words to numbers."""

import unicodedata
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, Self

import numpy as np
import pandas as pd

from .inputs import as_column, is_missing
from .messages import say
from .rows import count_rows

Tokenizer = Callable[[str], Iterable[str]]


class _Spacing(dict):
    """What each character becomes before a text is split on spaces, worked out when first met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category, name = unicodedata.category(character), unicodedata.name(character, "")
        if "VARIATION SELECTOR" in name or (category == "Cf" and "SPACE" not in name):
            self[code] = ""  # Invisible hints, such as where a word may be hyphenated.
        elif category[0] not in "LMN":  # Not a letter, a mark on a letter, or a number.
            self[code] = " "
        else:
            self[code] = f" {character} " if "IDEOGRAPH" in name else character
        return self[code]


_SPACING = _Spacing()


def tokenize(text: str) -> list[str]:
    """The words of a text, in lower case: runs of letters and digits, in any alphabet.

    Chinese is written without spaces, so each Chinese character counts as a word.

    >>> tokenize("Café au lait, 2 cups. 明月光")
    ['café', 'au', 'lait', '2', 'cups', '明', '月', '光']
    """
    if not isinstance(text, str):
        raise TypeError(say("tokenize takes one text, not {kind}.", kind=type(text).__name__))
    # Unicode has several ways to write é. Normalising picks one; folding the case can undo that.
    folded = unicodedata.normalize("NFC", unicodedata.normalize("NFKC", text).casefold())
    # Folding leaves a spare dot on the i of İstanbul.
    return folded.replace("i\N{COMBINING DOT ABOVE}", "i").translate(_SPACING).split()


@dataclass
class WordCounts:
    """Documents as a sparse matrix: a row for each document and a column for each word."""

    columns: dict[str, int]
    matrix: Any
    missing: np.ndarray
    chosen: np.ndarray  # The rows in use. Choosing rows this way copies none of the matrix.

    def __len__(self) -> int:
        return len(self.chosen)

    def take(self, positions: np.ndarray) -> Self:
        """Only the documents at these positions."""
        return replace(self, chosen=self.chosen[positions])

    def totals(self, codes: np.ndarray, classes: int) -> np.ndarray:
        """Each word's count in each class, given the class of each document."""
        return np.array(
            [
                np.bincount(self.chosen[codes == at], minlength=len(self.missing)) @ self.matrix
                for at in range(classes)
            ]
        )

    def weighted_sums(self, weights: np.ndarray) -> np.ndarray:
        """For each row of weights, the total weight of each document's words."""
        return (self.matrix[self.chosen] @ weights.T).T


def words_of(document: Any, tokenize: Tokenizer) -> Iterable[str] | None:
    """The words of a text, or a list of words as it stands. None if the document is missing."""
    if isinstance(document, str):
        return tokenize(document)
    if isinstance(document, (list, tuple, np.ndarray)):
        return document
    if is_missing(document):
        return None
    raise TypeError(say("A document must be a text or a list of words, not {value!r}.", value=document))


def count_words(documents: Any, tokenize: Tokenizer, once_each: bool) -> WordCounts:
    """Count the words in each document. With `once_each`, a repeated word counts once."""
    from scipy.sparse import csr_array  # Slow to import, so not until it is needed.

    n = count_rows(documents, "X")
    if isinstance(documents, pd.DataFrame):
        documents = as_column(documents, "X")
    columns: dict[str, int] = defaultdict(count().__next__)  # A new word gets the next number.
    found, ends, missing = array("i"), array("i", [0]), np.zeros(n, dtype=bool)
    for row, document in enumerate(documents):
        words = words_of(document, tokenize)
        if words is None:
            missing[row] = True
        else:
            found.fromlist(list(map(columns.__getitem__, dict.fromkeys(words) if once_each else words)))
        ends.append(len(found))
    matrix = csr_array((np.ones(len(found)), found, ends), shape=(n, len(columns)))
    return WordCounts(dict(columns), matrix, missing, np.arange(n))
