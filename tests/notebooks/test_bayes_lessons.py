"""Lessons 09 to 12: pencil, plain Python, helpers and scikit-learn give the same numbers."""

import math
import random
from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest
from scipy.stats import norm
from sklearn import naive_bayes as theirs
from sklearn.feature_extraction.text import CountVectorizer

import helpers as h
from course.by_hand import naive_bayes, probability, table_bayes

DOCUMENTS = ["Chinese Beijing Chinese", "Chinese Chinese Shanghai", "Chinese Macao", "Tokyo Japan Chinese"]
LABELS = ["C", "C", "C", "J"]
TEST = "Chinese Chinese Chinese Tokyo Japan"
INBOX = pd.DataFrame([[4, 1], [2, 13]], index=["spam", "genuine"], columns=["prize", "no prize"])
SEEDS = range(12)


def floats(by_class):
    return [float(value) for value in by_class.values()]


def random_documents(seed):
    rng = random.Random(seed)
    labels = ["a", "b", *rng.choices("abc", k=5)]
    documents = [rng.choices("pqrstu", k=rng.randint(1, 6)) for _ in labels]
    return documents, labels, rng.choices("pqrstuvw", k=6)


def test_the_textbook_example():
    assert naive_bayes.priors(LABELS).answer == {"C": F(3, 4), "J": F(1, 4)}
    assert naive_bayes.likelihoods(DOCUMENTS, LABELS, TEST).answer == {
        "C": {"Chinese": F(3, 7), "Tokyo": F(1, 14), "Japan": F(1, 14)},
        "J": {"Chinese": F(2, 9), "Tokyo": F(2, 9), "Japan": F(2, 9)},
    }
    scores = naive_bayes.scores(DOCUMENTS, LABELS, TEST).answer
    assert scores == {"C": F(81, 268912), "J": F(8, 59049)}
    assert probability.posteriors(scores).answer["C"] == F(4782969, 6934265)
    paris = naive_bayes.scores(DOCUMENTS, LABELS, "Chinese Paris").answer
    assert probability.posteriors(paris).answer["C"] == F(81, 95)
    bernoulli = naive_bayes.bernoulli_scores(DOCUMENTS, LABELS, TEST).answer
    assert floats(bernoulli) == pytest.approx([0.005184, 0.021948], abs=1e-6)


def test_probabilities_from_counts():
    assert probability.probability(INBOX, "prize").answer == F(6, 20)
    assert probability.joint(INBOX, "prize", "spam").answer == F(4, 20)
    assert probability.joint(INBOX, "spam", "genuine").answer == 0
    assert probability.conditional(INBOX, "prize", given="spam").answer == F(4, 5)
    assert probability.conditional(INBOX, "spam", given="prize").answer == F(4, 6)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: probability.probability(INBOX, "eggs"), "'eggs' must name"),
        (lambda: probability.conditional(INBOX * 0, "spam", given="prize"), "no such cases"),
        (lambda: probability.bayes_rule({"a": 0.5, "b": 0.6}, {"a": 1, "b": 1}, "x"), "add up to 1"),
        (lambda: probability.bayes_rule({"a": 0.5, "b": 0.5}, {"a": 90, "b": 10}, "x"), "between 0 and 1"),
        (lambda: probability.bayes_rule({"a": 0.5, "b": 0.5}, {"a": 0, "b": 0}, "x"), "not all 0"),
        (lambda: naive_bayes.scores(DOCUMENTS, LABELS[:3], TEST), "pair up"),
        (lambda: naive_bayes.scores(DOCUMENTS, LABELS, TEST, alpha=-1), "0 or more"),
        (lambda: naive_bayes.log_scores(DOCUMENTS, LABELS, TEST, alpha=0), "no logarithm"),
        (lambda: table_bayes.bell_height([2, 2], 2), "all the same"),
    ],
)
def test_a_sum_that_cannot_be_done_says_why(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("seed", SEEDS)
def test_bayes_rule_agrees_with_counting(seed, lesson_functions):
    rng = random.Random(seed)
    counts = pd.DataFrame([rng.sample(range(1, 20), 2) for _ in "abc"], index=list("abc"), columns=["x", "y"])
    priors = {label: probability.probability(counts, label).answer for label in "abc"}
    likelihoods = {label: probability.conditional(counts, "x", given=label).answer for label in "abc"}
    expected = {label: F(int(counts.loc[label, "x"]), int(counts["x"].sum())) for label in "abc"}
    assert probability.bayes_rule(priors, likelihoods, "x").answer == expected
    assert lesson_functions("09").posteriors(priors, likelihoods) == expected


@pytest.mark.parametrize("seed", SEEDS)
def test_multinomial_agrees_four_ways(seed, lesson_functions):
    documents, labels, words = random_documents(seed)
    counter = CountVectorizer(analyzer=list).fit(documents)
    peer = theirs.MultinomialNB().fit(counter.transform(documents), labels)
    expected = peer.predict_joint_log_proba(counter.transform([words]))[0]
    ten, eleven = lesson_functions("10"), lesson_functions("11")
    model = h.MultinomialNB().fit(documents, labels)
    likelihoods = model.word_probabilities_.to_dict().values()

    exact = naive_bayes.scores(documents, labels, words).answer
    assert ten.score(words, *ten.train(documents, labels)) == exact
    assert np.log(floats(exact)) == pytest.approx(expected)
    assert floats(naive_bayes.log_scores(documents, labels, words).answer) == pytest.approx(expected)
    assert model.log_scores([words])[0] == pytest.approx(expected)
    plain = [eleven.log_score(words, *pair) for pair in zip(model.priors_, likelihoods, strict=True)]
    assert plain == pytest.approx(expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_bernoulli_agrees_three_ways(seed):
    documents, labels, words = random_documents(seed)
    counter = CountVectorizer(analyzer=list).fit(documents)
    peer = theirs.BernoulliNB(alpha=0.5).fit(counter.transform(documents), labels)
    expected = peer.predict_joint_log_proba(counter.transform([words]))[0]
    exact = naive_bayes.bernoulli_scores(documents, labels, words, alpha=0.5).answer
    assert np.log(floats(exact)) == pytest.approx(expected)
    assert h.BernoulliNB(alpha=0.5).fit(documents, labels).log_scores([words])[0] == pytest.approx(expected)


@pytest.mark.parametrize("seed", SEEDS)
def test_categorical_agrees_four_ways(seed, lesson_functions):
    rng = random.Random(seed)
    rows = [[0, 0], [1, 1], [2, 1], *([rng.randrange(3), rng.randrange(2)] for _ in range(7))]
    labels, new = ["a", "b", *rng.choices("ab", k=8)], rng.choice(rows)
    expected = theirs.CategoricalNB().fit(rows, labels).predict_joint_log_proba([new])[0]
    assert np.log(floats(table_bayes.categorical_scores(rows, labels, new).answer)) == pytest.approx(expected)
    assert h.CategoricalNB().fit(rows, labels).log_scores([new])[0] == pytest.approx(expected)

    table, in_a = np.array(rows), np.array(labels) == "a"
    likelihood = lesson_functions("12").category_likelihood
    plain = math.prod(likelihood(new[at], table[in_a, at].tolist(), table[:, at]) for at in range(2))
    assert math.log(in_a.mean() * plain) == pytest.approx(expected[0])


@pytest.mark.parametrize("seed", SEEDS)
def test_bell_heights_agree_four_ways(seed, lesson_functions):
    *column, value = random.Random(seed).sample(range(30), 6)
    expected = norm.pdf(value, np.mean(column), np.std(column))
    assert table_bayes.bell_height(column, value).answer == pytest.approx(expected)
    assert lesson_functions("12").bell_height(value, column) == pytest.approx(expected)
    model = h.GaussianNB().fit(column, ["a"] * 5)
    assert math.exp(model.log_likelihoods([value])[0, 0]) == pytest.approx(expected)
