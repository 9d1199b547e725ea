"""The course's own data sets, with nothing given but the target."""

from functools import cache

import numpy as np
import pytest
from sklearn.impute import SimpleImputer
from sklearn.model_selection import cross_val_predict
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import course
import helpers as h

TARGETS = {
    "penguins": "species",
    "breast_cancer": "diagnosis",
    "cars": "mpg",
    "votes": "party",
    "speeches": "president",
    "poems": "poet",
}


@cache
def verdict_on(name):
    return course.evaluate(h.data_path(f"{name}.csv"), TARGETS[name])


@pytest.mark.parametrize("name", TARGETS)
def test_each_beats_its_baseline_and_only_speeches_has_a_leak(name):
    verdict = verdict_on(name)
    assert verdict.beats_baseline is True and verdict.sentence.startswith("Yes")
    assert verdict.best == verdict.model
    assert ("leak" in verdict.columns.values()) == (name == "speeches")


def test_the_year_of_a_speech_is_set_aside_and_can_be_put_back():
    without = verdict_on("speeches")
    assert without.columns == {"year": "leak", "text": "text"}
    assert "'year' gives the answer away" in without.notes[0]
    assert 0.87 < without.scores["score"]["Naive Bayes"] < 0.91
    assert course.evaluate(h.load("speeches"), "president", keep="year").scores["score"].max() > 0.99


def test_poems_are_text_although_all_differ():
    assert verdict_on("poems").columns["text"] == "text"


def test_a_strong_vote_is_kept_without_remark():
    verdict = verdict_on("votes")
    assert verdict.columns["physician_fee_freeze"] == "categories"
    assert not any("physician" in note for note in verdict.notes)


def test_true_zeros_and_their_rows_stay():
    verdict, table = verdict_on("breast_cancer"), h.load("breast_cancer")
    labels = table.pop("diagnosis")
    plain = h.cross_validate(h.GaussianNB(), table, labels, h.k_fold(table, stratify=labels))
    assert verdict.predictions["Naive Bayes"].tolist() == plain.predictions.tolist()
    assert verdict.scores["spread"]["Naive Bayes"] == pytest.approx(np.std(plain.scores, ddof=1))


def test_cars_lose_only_the_rows_without_a_target_and_agree_with_scikit_learn():
    verdict, cars = verdict_on("cars"), h.load("cars").dropna(subset=["mpg"])
    assert verdict.is_number and len(verdict.actual) == 398
    assert "Left out 8 of the 406 rows, for having no number in 'mpg'." in verdict.notes
    pipeline = make_pipeline(StandardScaler(), SimpleImputer(), KNeighborsRegressor())
    features = cars.drop(columns=["name", "origin", "mpg"])
    theirs = cross_val_predict(pipeline, features, cars["mpg"], cv=h.k_fold(cars))
    assert verdict.predictions["Nearest neighbours"].to_numpy() == pytest.approx(theirs)


def test_two_penguins_have_no_measurements():
    assert any("no measurements in 2 of the rows" in note for note in verdict_on("penguins").notes)


def test_a_list_of_rows_or_an_array_is_judged_like_the_table():
    table = h.load("penguins")[["bill_length_mm", "island", "species"]]
    expected = course.evaluate(table, "species").scores
    for rows in (table.to_numpy(), table.to_numpy().tolist()):
        assert course.evaluate(rows, 3).scores.equals(expected)
