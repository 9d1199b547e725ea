"""Show one failed call: its input, what was expected, and what happened."""

import inspect
import traceback
from collections.abc import Iterator

from course.checker.feedback import Verbatim
from course.checker.kinds import AnyFunction
from course.checker.trials import Trial
from course.checker.values import LONGEST_SHOWN, plain, shown
from helpers.messages import say

MOST_PRINTED_LINES = 4


def evidence(trials: list[Trial], function: AnyFunction) -> Verbatim:
    """The smallest of these failed trials. An ordinary input teaches more than an edge case, so it wins."""
    trial = min(trials, key=lambda trial: trial.case.is_edge)
    return Verbatim("\n".join(_lines(trial, function)))


def _lines(trial: Trial, function: AnyFunction) -> Iterator[str]:
    outcome, expected = trial.outcome, trial.case.expected
    for name, value in trial.case.arguments.items():
        yield say("Given:    {name} = {value}", name=name, value=shown(plain(value)))

    if trial.broken_rule:
        yield say("Expected: {value}", value=say(trial.broken_rule.expected))
    elif expected:
        right = type(expected.error).__name__ if expected.error else shown(expected.value)
        yield say("Expected: {value}", value=right)

    if outcome.error:
        if not outcome.stopped:
            error = traceback.format_exception_only(outcome.error)[0].strip()
            yield say("Got:      {value}", value=error[:LONGEST_SHOWN])
        yield from _learners_line(outcome.error, function)
    else:
        yield say("Got:      {value}", value=shown(outcome.value))
    for name, value in (outcome.changed or {}).items():
        yield say("Left:     {name} = {value}", name=name, value=shown(value))

    printed = outcome.printed.strip().splitlines()
    for line in printed[:MOST_PRINTED_LINES] + ["…"] * (len(printed) > MOST_PRINTED_LINES):
        yield say("Printed:  {value}", value=line[:LONGEST_SHOWN])


def _learners_line(error: BaseException, function: AnyFunction) -> Iterator[str]:
    """The last line of the learner's own that ran, however deep in a library the error came."""
    own_globals = getattr(inspect.unwrap(function), "__globals__", None)
    steps = [step for step in traceback.walk_tb(error.__traceback__) if step[0].f_globals is own_globals]
    for place in traceback.StackSummary.extract(iter(steps[-1:])):
        yield say("At line {number}: {code}", number=place.lineno, code=(place.line or "")[:LONGEST_SHOWN])
