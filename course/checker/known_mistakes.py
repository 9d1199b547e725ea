"""Recognise one of an exercise's own mistakes from how a function behaves."""

from collections.abc import Sequence

from course.checker.kinds import Mistake
from course.checker.running import Outcome, run_trusted
from course.checker.trials import Trial
from course.checker.values import is_broken_number, leaves, same


def recognise(mistakes: Sequence[Mistake], trials: list[Trial]) -> tuple[Mistake, list[Trial]] | None:
    """The mistake that accounts for what the function did, and the failed trials that show it."""
    failed = [trial for trial in trials if trial.failed]
    wrong = [trial for trial in failed if trial.wrong]
    agreements = [
        (
            mistake,
            {trial for trial in trials if _alike(run_trusted(version, trial.case.arguments), trial.outcome)},
        )
        for mistake in mistakes
        if not mistake.symptom
        for version in mistake.versions
    ]
    for mistake, agreed in agreements:
        if len(agreed) == len(trials):
            return mistake, failed

    # Whether an edge case is handled is a separate matter from a wrong formula. So on an edge case the
    # function may also be right, or make another known mistake. No input may be left unexplained.
    ordinary = {trial for trial in trials if not trial.case.is_edge}
    explained = {trial for trial in trials if not trial.wrong}.union(*(agreed for _, agreed in agreements))
    if len(explained) == len(trials) and (showing := [trial for trial in wrong if trial in ordinary]):
        fitting = {mistake for mistake, agreed in agreements if agreed >= ordinary}
        if len(fitting) == 1:
            return fitting.pop(), showing

    for mistake in mistakes:
        if mistake.symptom and wrong and all(trial.satisfies(mistake.symptom) for trial in wrong):
            return mistake, wrong
    return None


def _alike(model: Outcome, outcome: Outcome) -> bool:
    if model.changed and not outcome.changed:
        return False
    if isinstance(model.error, ZeroDivisionError) and not outcome.error:
        # Where Python refuses to divide by zero, NumPy gives nan or infinity.
        return any(map(is_broken_number, leaves(outcome.value)))
    if model.error or outcome.error:
        return type(model.error) is type(outcome.error)
    return same(model.value, outcome.value)
