"""Naive Bayes for documents. A document is a text, or a list of words that is taken as it stands."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from .documents import Corpus, Documents, words_of
from .messages import say
from .naive_bayes import NaiveBayes, check_alpha, check_table_size, smoothed_log_shares
from .words import Tokenizer, tokenize


class TextBayes(NaiveBayes):
    """The part that both text models share: each known word adds its weight to a class's score."""

    _once_each = False

    def __init__(self, alpha: float = 1, tokenize: Tokenizer = tokenize) -> None:
        if not callable(tokenize):
            raise TypeError(say("tokenize must be a function from a text to its words, such as str.split."))
        self.alpha, self.tokenize = check_alpha(alpha), tokenize

    def _log_probabilities(self) -> np.ndarray:
        """log P(word | class), with a row for each class."""
        raise NotImplementedError

    def _weigh(self) -> tuple[np.ndarray, np.ndarray]:
        """For each class, the log likelihood of an empty document, and what each word adds to it."""
        return np.zeros(len(self.classes_)), self._log_probabilities()

    def _prepare(self, X: Any, vocabulary: dict | None = None) -> Documents:
        if isinstance(X, Documents):
            return X
        return Documents(Corpus(X, self.tokenize, self._once_each, vocabulary), np.arange(len(X)))

    def _learn(self, X: Any, codes: np.ndarray) -> None:
        documents = self._prepare(X)
        self._numbers = documents.corpus.vocabulary
        check_table_size(len(self.classes_), len(self._numbers))
        self._counts = documents.count_by_class(codes, len(self.classes_))
        self._documents = np.bincount(
            codes[documents.corpus.present[documents.rows]], minlength=len(self.classes_)
        )[:, None]
        # In cross-validation, some numbered words occur only in the held-out fold. They stay unknown.
        self._known = self._counts.sum(axis=0) > 0
        self._empty, self._weights = self._weigh()
        self._weights[:, np.flatnonzero(~self._known)] = 0

    def _log_likelihoods(self, X: Any) -> np.ndarray:
        documents = self._prepare(X, self._numbers)
        return (
            documents.add_up(self._weights) + self._empty[:, None] * documents.corpus.present[documents.rows]
        )

    def _known_words(self, document: Any) -> tuple[Counter, np.ndarray]:
        """How often each known word occurs in one document, and those words' log probabilities."""
        words = words_of(document, self.tokenize)
        times = Counter(word for word in ([] if words is None else words) if word in self._numbers)
        return times, self._log_probabilities()[:, [self._numbers[word] for word in times]]

    def _by_word(self, values: np.ndarray) -> pd.DataFrame:
        return pd.DataFrame(values.T[1:], index=list(self._numbers), columns=self.classes_).sort_index()

    @property
    def vocabulary_(self) -> list[str]:
        """The words seen in training, sorted."""
        return self.word_counts_.index.tolist()

    @property
    def word_counts_(self) -> pd.DataFrame:
        """The count of each word (a row) in each class (a column)."""
        return self._by_word(self._counts)

    @property
    def word_probabilities_(self) -> pd.DataFrame:
        """The smoothed P(word | class) of each word (a row) in each class (a column)."""
        return self._by_word(np.exp(self._log_probabilities()))


class MultinomialNB(TextBayes):
    """Naive Bayes on how often each word occurs. Words not seen in training are skipped.

    `alpha` is added to every count, so that one word cannot rule a class out.

    >>> model = MultinomialNB().fit(["win a prize", "see you at lunch"], ["spam", "ham"])
    >>> model.predict(["A prize for you!"]).tolist()
    ['spam']
    """

    def _log_probabilities(self) -> np.ndarray:
        return smoothed_log_shares(self._counts, self.alpha, int(np.count_nonzero(self._known)))

    def _evidence(self, row: Any) -> tuple[list, np.ndarray]:
        times, log_p = self._known_words(row)
        return list(times), log_p * list(times.values())


class BernoulliNB(TextBayes):
    """Naive Bayes on whether each word occurs. A known word that is absent is evidence too.

    >>> model = BernoulliNB().fit(["win a prize", "see you at lunch"], ["spam", "ham"])
    >>> model.explain("Prize! Prize!").index.tolist()
    ['(prior)', 'prize', '(absent words)']
    """

    _once_each = True

    def _log_share(self, counts: np.ndarray) -> np.ndarray:
        # Many words have the same count, so take the log of each possible count just once.
        logs = np.log(np.arange(self._documents.max() + 1) + float(self.alpha)).take(counts)
        logs -= np.log(self._documents + 2 * float(self.alpha))
        return logs

    def _log_probabilities(self) -> np.ndarray:
        return self._log_share(self._counts)

    def _weigh(self) -> tuple[np.ndarray, np.ndarray]:
        if self.alpha == 0:
            raise ValueError(say("BernoulliNB needs an alpha above 0. Try a small one, such as 0.001."))
        # Start as if every word were absent. A word that is present then swaps its term.
        log_absent = self._log_share(self._documents - self._counts)
        return log_absent @ self._known, self._log_probabilities() - log_absent

    def _evidence(self, row: Any) -> tuple[list, np.ndarray]:
        words, present = self._known_words(row)
        absent = self._log_likelihoods([row])[:, 0] - present.sum(axis=1)
        return [*words, say("(absent words)")], np.column_stack([present, absent])
