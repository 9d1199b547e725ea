"""Exercises with many right answers, judged by rules and symptoms."""

import random

import numpy as np
import pytest

from course.checker.known_mistakes import recognise
from course.checker.running import undisturbed
from course.checker.trials import try_out
from course.exercises import Mistake, Rule, Write


def unseeded(rows, seed):
    return random.sample(rows, len(rows))


def with_replacement(rows, seed):
    return random.Random(seed).choices(rows, k=len(rows))


SHUFFLE = Write(
    "shuffle",
    hints=[],
    generate=lambda rng, size: {"rows": [(at, "x") for at in range(size)], "seed": rng.randrange(9)},
    rules=[
        Rule("each row once", lambda got, rows: sorted(got) == rows),
        Rule("repeatable", lambda got, again: again() == got),
    ],
    mistakes=[
        Mistake("unseeded", "", like=unseeded, symptom=lambda got, again: again() != got),
        Mistake("repeats", "", like=with_replacement, symptom=lambda got: any(got.count(r) > 1 for r in got)),
    ],
)


def judge(function):
    with undisturbed():
        trials = try_out(SHUFFLE, function)
        known = recognise(SHUFFLE.mistakes, trials)
    return {trial.broken_rule.expected for trial in trials if trial.failed}, known and known[0].name


@pytest.mark.parametrize(
    ("function", "broken", "mistake"),
    [
        (lambda rows, seed: random.Random(seed).sample(rows, len(rows)), set(), None),
        (
            lambda rows, seed: (rows[i] for i in np.random.default_rng(seed).permutation(len(rows))),
            set(),
            None,
        ),
        (with_replacement, {"each row once"}, "repeats"),
        (lambda rows, seed: rows[1:], {"each row once"}, None),
        (lambda rows, seed: 7, {"each row once"}, None),
    ],
)
def test_rules_judge_and_symptoms_name(function, broken, mistake):
    assert judge(function) == (broken, mistake)


def test_an_unseeded_shuffle_is_named_although_it_sometimes_repeats_itself_by_chance():
    assert judge(unseeded) == ({"repeatable"}, "unseeded")
