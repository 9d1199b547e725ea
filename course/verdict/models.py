"""The baselines and models that are tried, all on the same folds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import stdev
from typing import Any, Self

import numpy as np
import pandas as pd
from tqdm import tqdm

import helpers as h
from course.verdict.choices import listed
from course.verdict.features import of_kind
from course.verdict.kinds import CATEGORIES, NUMBERS, TEXT
from helpers.chance import generator
from helpers.messages import say

NEIGHBOURS = 5
QUICK_CELLS = 30_000  # A table this small is done before a progress bar could be read.


class MedianBaseline(h.ZeroRRegressor):
    """The constant with the lowest MAE. With a few huge targets, the mean is too easy to beat."""

    def fit(self, X: Any, y: Any) -> Self:
        self.mean_ = float(np.median(y))
        return self


class FillingStandardizer(h.Standardizer):
    """A missing value gets the z-score 0, which is the training rows' mean."""

    def transform(self, X: Any) -> Any:
        return np.nan_to_num(super().transform(X))


@dataclass
class Entry:
    name: str
    model: Any
    rows: Any  # What the model is shown.
    scaler: Any = None
    is_baseline: bool = False


def choose_models(
    features: pd.DataFrame,
    kinds: dict[str, str],
    is_number: bool,
    folds: Sequence,
    seed: int,
    notes: list[str],
) -> list[Entry]:
    """Baselines come first, so that they win ties."""
    baselines: dict[str, Any]
    if is_number:
        baselines = {say("Mean baseline"): h.ZeroRRegressor(), say("Median baseline"): MedianBaseline()}
    else:
        baselines = {
            say("ZeroR baseline"): h.ZeroRClassifier(),
            say("Random baseline"): h.RandomBaseline(seed=seed),
        }
    entries = [
        Entry(name, model, np.zeros(len(features)), is_baseline=True) for name, model in baselines.items()
    ]
    if not is_number:
        entries.append(Entry(say("Naive Bayes"), _naive_bayes(features, kinds), features))
    elif unused := of_kind(kinds, CATEGORIES, TEXT):
        notes.append(
            say(
                "Naive Bayes was skipped, as it predicts only classes. "
                "Nearest neighbours takes only numbers, so no model used {names}.",
                names=listed(unused),
            )
        )
    if numbers := of_kind(kinds, NUMBERS):
        k = min(NEIGHBOURS, *(len(train_at) for train_at, _ in folds))
        neighbours = h.KNNRegressor(k) if is_number else h.KNNClassifier(k)
        entries.append(
            Entry(say("Nearest neighbours"), neighbours, features[numbers].to_numpy(), FillingStandardizer())
        )
    else:
        notes.append(say("Nearest neighbours was skipped, as there is no column of numbers to use."))
    return entries


def _naive_bayes(features: pd.DataFrame, kinds: dict[str, str]) -> h.MixedNB:
    # A bell curve is a poor fit to a column of 0s and 1s, so its two values are counted instead.
    curved = [name for name in of_kind(kinds, NUMBERS) if features[name].nunique() > 2]
    counted = [name for name in of_kind(kinds, NUMBERS, CATEGORIES) if name not in set(curved)]
    parts: list = [(h.GaussianNB(), curved), (h.CategoricalNB(), counted)]
    parts += [(h.MultinomialNB(), [name]) for name in of_kind(kinds, TEXT)]
    return h.MixedNB([(model, names) for model, names in parts if names])


def run_models(
    entries: list[Entry],
    features: pd.DataFrame,
    target: pd.Series,
    is_number: bool,
    folds: Sequence,
    seed: int,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A row of scores for each model, and a column of its predictions."""
    metric = h.mae if is_number else h.accuracy
    # Of equally near neighbours the earliest is taken. In a sorted file that would favour one class.
    pairs = [(generator(seed).permutation(train_at), test_at) for train_at, test_at in folds]
    scores, predictions = {}, {}
    quick = features.size < QUICK_CELLS and len(features) < QUICK_CELLS / 10
    with tqdm(
        total=len(entries) * len(pairs),
        bar_format="{l_bar}{bar}| {elapsed}",
        delay=1,
        leave=False,
        disable=quick,
    ) as bar:
        for entry in entries:
            bar.set_description(entry.name, refresh=False)
            result = h.cross_validate(
                entry.model,
                entry.rows,
                target.to_numpy(),
                _ticking(pairs, bar),
                scaler=entry.scaler,
                metric=metric,
            )
            predictions[entry.name] = np.asarray(result.predictions)
            scores[entry.name] = {"score": metric(target, result.predictions), "spread": stdev(result.scores)}
            if is_number:
                scores[entry.name]["rmse"] = h.rmse(target, result.predictions)
    return pd.DataFrame.from_dict(scores, orient="index"), pd.DataFrame(predictions, index=target.index)


def _ticking(pairs: list, bar: tqdm) -> Iterator:
    for pair in pairs:
        yield pair
        bar.update()
