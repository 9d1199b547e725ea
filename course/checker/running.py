"""Run a learner's function so that it cannot hang, flood or disturb their notebook."""

import builtins
import copy
import ctypes
import gc
import io
import random
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass
from types import FrameType
from typing import Any, NoReturn

import numpy as np
import psutil

from course.checker.feedback import notebook_shell
from course.checker.kinds import AnyFunction, Arguments
from course.checker.values import leaves, plain
from helpers.messages import say

# Processor time, so that a busy computer does not make a right answer look endless.
SECONDS_PER_CALL = 0.35
SECONDS_PER_ITEM = 0.004
LONGEST_WAIT_SECONDS = 20
MOST_BYTES = 200_000_000
MOST_PRINTED = 2_000

# Where a call had got to: each frame and its line number, innermost first.
Stack = Sequence[tuple[FrameType, int]]


class Stopped(BaseException):
    """Raised inside a function that does not end. It is no Exception, so `except Exception` lets it by."""


@dataclass
class Outcome:
    """What one call did. `changed` holds the arguments that it altered, as they were afterwards."""

    value: Any = None
    error: BaseException | None = None
    printed: str = ""
    changed: Arguments | None = None
    stack: Stack = ()

    @property
    def stopped(self) -> bool:
        return isinstance(self.error, Stopped | MemoryError)


class _ShortLog(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: MOST_PRINTED - self.tell()])
        return len(text)


def run_trusted(function: AnyFunction, arguments: Arguments) -> Outcome:
    """Call a function on a copy of the arguments, with no limits."""
    copies = copy.deepcopy(arguments)
    before = {name: repr(value) for name, value in copies.items()}
    try:
        value = plain(function(*copies.values()))
    except (Exception, SystemExit) as error:
        return Outcome(error=error, stack=list(traceback.walk_tb(error.__traceback__))[::-1])
    changed = {name: plain(copies[name]) for name in copies if repr(copies[name]) != before[name]}
    return Outcome(value, changed=changed or None)


def run(function: AnyFunction, arguments: Arguments) -> Outcome:
    """Call a learner's function in a thread of its own, and stop it if it uses too much time or memory."""
    outcomes: list[Outcome] = []

    def work() -> None:
        with suppress(Stopped):
            outcomes.append(run_trusted(function, arguments))

    seconds = SECONDS_PER_CALL + SECONDS_PER_ITEM * sum(1 for _ in leaves(plain(arguments)))
    worker = threading.Thread(target=work, daemon=True)
    printed = _ShortLog()
    with redirect_stdout(printed), redirect_stderr(_ShortLog()):
        try:
            _start_and_watch(worker, seconds)
            outcome = outcomes[0] if outcomes else Outcome(error=Stopped(), stack=_stack_of(worker))
        finally:
            _stop(worker)
    for frame, _ in outcome.stack:
        # The variables of an endless loop may hold a great deal of memory.
        with suppress(RuntimeError):
            frame.clear()
    outcome.printed = printed.getvalue()
    return outcome


def _start_and_watch(worker: threading.Thread, seconds: float) -> None:
    """Return when the worker has finished, or has passed a limit."""
    memory = psutil.Process().memory_info
    give_up = time.monotonic() + LONGEST_WAIT_SECONDS
    time_before, bytes_before = time.process_time(), memory().rss
    worker.start()
    while worker.is_alive() and time.monotonic() < give_up:
        if any(frame.f_code.co_name == "_find_and_load" for frame, _ in _stack_of(worker)):
            # Python is importing a library for the function. That is slow, but it is no fault.
            time_before, bytes_before = time.process_time(), memory().rss
        elif time.process_time() - time_before > seconds or memory().rss - bytes_before > MOST_BYTES:
            return
        worker.join(0.005)


def _stack_of(worker: threading.Thread) -> Stack:
    frame = sys._current_frames().get(worker.ident or 0)
    return list(traceback.walk_stack(frame)) if frame else []


def _stop(worker: threading.Thread) -> None:
    # Signals would not work on Windows. Repeated, because a bare `except:` swallows even this exception.
    for _ in range(100):
        if not worker.is_alive():
            return
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(worker.ident or 0), ctypes.py_object(Stopped)
        )
        worker.join(0.01)


@contextmanager
def undisturbed() -> Iterator[None]:
    """Hide warnings and displays, make chance repeatable, and put everything back afterwards."""
    python_state, numpy_state, real_input = random.getstate(), np.random.get_state(), builtins.input
    random.seed(0)
    np.random.seed(0)
    builtins.input = _no_typing
    # A sweep of the whole notebook's memory would count against the learner's time.
    gc.freeze()
    try:
        with warnings.catch_warnings(action="ignore"), _hidden_displays():
            yield
    finally:
        gc.unfreeze()
        builtins.input = real_input
        random.setstate(python_state)
        np.random.set_state(numpy_state)


def _no_typing(prompt: object = "", /) -> NoReturn:
    raise RuntimeError(say("A check cannot type an answer to input(). Use the function's parameters."))


def _hidden_displays() -> Any:
    if notebook_shell() is None:
        return nullcontext()
    from IPython.utils.capture import capture_output

    return capture_output(stdout=False, stderr=False)
