"""Naive Bayes for documents. A document is a text, or a list of words that is taken as it stands."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd

from .messages import say
from .naive_bayes import NaiveBayes, check_alpha, smoothed_log_shares
from .words import Tokenizer, WordCounts, count_words, tokenize, words_of


class TextBayes(NaiveBayes):
    """The part that both text models share: each known word adds its weight to a class's score."""

    _once_each = False

    def __init__(self, alpha: float = 1, tokenize: Tokenizer = tokenize) -> None:
        if not callable(tokenize):
            raise TypeError(say("tokenize must be a function from a text to its words, such as str.split."))
        self.alpha, self.tokenize = check_alpha(alpha), tokenize

    def _weigh(self, documents: np.ndarray) -> None:
        """Set `_log_p`, `_weights` and `_base` from the counts and each class's number of documents."""
        raise NotImplementedError

    _log_p: np.ndarray  # log P(word | class)
    _weights: np.ndarray  # What a word adds to the log likelihood.
    _base: np.ndarray  # The log likelihood of a document with no words.

    def _prepare(self, X: Any) -> WordCounts:
        return X if isinstance(X, WordCounts) else count_words(X, self.tokenize, self._once_each)

    def _learn(self, X: Any, codes: np.ndarray) -> None:
        words = self._prepare(X)
        self._columns = words.columns
        self._counts = words.totals(codes, len(self.classes_))
        # In cross-validation, some columns are words of the held-out fold alone. They stay unknown.
        self._known = self._counts.any(axis=0)
        self._weigh(np.bincount(codes, weights=~words.missing[words.chosen]))
        self._weights = np.where(self._known, self._weights, 0)

    def _log_likelihoods(self, X: Any) -> np.ndarray:
        words, weights = self._prepare(X), self._weights
        if words.columns is not self._columns:
            # An unknown word gets position -1, where we put a weight of zero.
            at = [self._columns.get(word, -1) for word in words.columns]
            weights = np.pad(weights, [(0, 0), (0, 1)])[:, at]
        return words.weighted_sums(weights) + np.outer(self._base, ~words.missing[words.chosen])

    def _known_words(self, document: Any) -> Counter:
        words = words_of(document, self.tokenize)
        found = [] if words is None else words
        return Counter(word for word in found if word in self._columns and self._known[self._columns[word]])

    def _by_word(self, values: np.ndarray) -> pd.DataFrame:
        return pd.DataFrame(values.T, index=list(self._columns), columns=self.classes_)[
            self._known
        ].sort_index()

    @property
    def vocabulary_(self) -> list[str]:
        """The words seen in training, sorted."""
        return self.word_counts_.index.tolist()

    @property
    def word_counts_(self) -> pd.DataFrame:
        """The count of each word (a row) in each class (a column)."""
        return self._by_word(self._counts.astype(int))

    @property
    def word_probabilities_(self) -> pd.DataFrame:
        """The smoothed P(word | class) of each word (a row) in each class (a column)."""
        return self._by_word(np.exp(self._log_p))


class MultinomialNB(TextBayes):
    """Naive Bayes on how often each word occurs. Words not seen in training are skipped.

    `alpha` is added to every count, so that one word cannot rule a class out.

    >>> model = MultinomialNB().fit(["win a prize", "see you at lunch"], ["spam", "ham"])
    >>> model.predict(["A prize for you!"]).tolist()
    ['spam']
    """

    def _weigh(self, documents: np.ndarray) -> None:
        self._log_p = smoothed_log_shares(self._counts, self.alpha, int(np.count_nonzero(self._known)))
        self._weights, self._base = self._log_p, np.zeros(len(documents))

    def _evidence(self, row: Any) -> tuple[list, np.ndarray]:
        times = self._known_words(row)
        return list(times), self._log_p[:, [self._columns[word] for word in times]] * list(times.values())


class BernoulliNB(TextBayes):
    """Naive Bayes on whether each word occurs. A known word that is absent is evidence too.

    >>> model = BernoulliNB().fit(["win a prize", "see you at lunch"], ["spam", "ham"])
    >>> model.explain("Prize! Prize!").index.tolist()
    ['(prior)', 'prize', '(absent words)']
    """

    _once_each = True

    def _weigh(self, documents: np.ndarray) -> None:
        if self.alpha == 0:
            raise ValueError(say("BernoulliNB needs an alpha above 0. Try a small one, such as 0.001."))
        alpha, total = float(self.alpha), documents[:, None]
        self._log_p = np.log((self._counts + alpha) / (total + 2 * alpha))
        log_absent = np.log((total - self._counts + alpha) / (total + 2 * alpha))
        # Start as if every word were absent. A word that is present then swaps its term.
        self._weights, self._base = self._log_p - log_absent, log_absent @ self._known

    def _evidence(self, row: Any) -> tuple[list, np.ndarray]:
        words = self._known_words(row)
        present = self._log_p[:, [self._columns[word] for word in words]]
        absent = self._log_likelihoods([row])[:, 0] - present.sum(axis=1)
        return [*words, say("(absent words)")], np.column_stack([present, absent])
