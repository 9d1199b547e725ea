"""Run a learner's function so that it cannot hang, flood or disturb their notebook."""

import copy
import ctypes
import io
import random
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any

import numpy as np
import psutil

from course.checker.kinds import AnyFunction, Arguments
from course.checker.values import leaves, plain

# Processor time, so that a busy computer does not make a right answer look endless.
SECONDS_PER_CALL = 0.35
SECONDS_PER_ITEM = 0.004
LONGEST_WAIT_SECONDS = 20
MOST_BYTES = 200_000_000
MOST_PRINTED = 2_000


class Stopped(BaseException):
    """Raised inside a function that does not end. It is no Exception, so `except Exception` lets it by."""


@dataclass
class Outcome:
    """What one call did. `changed` holds the arguments that it altered, as they were afterwards."""

    value: Any = None
    error: BaseException | None = None
    printed: str = ""
    changed: Arguments | None = None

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
    except (Exception, SystemExit, Stopped) as error:
        # The frames of an endless loop may hold a great deal of memory.
        traceback.clear_frames(error.__traceback__)
        return Outcome(error=error)
    changed = {name: plain(copies[name]) for name in copies if repr(copies[name]) != before[name]}
    return Outcome(value, changed=changed or None)


def run(function: AnyFunction, arguments: Arguments) -> Outcome:
    """Call a learner's function in a thread of its own, and stop it if it uses too much time or memory."""
    outcomes: list[Outcome] = []

    def work() -> None:
        try:
            outcomes.append(run_trusted(function, arguments))
        except BaseException as error:
            outcomes.append(Outcome(error=error))

    seconds = SECONDS_PER_CALL + SECONDS_PER_ITEM * sum(1 for _ in leaves(plain(arguments)))
    worker = threading.Thread(target=work, daemon=True)
    printed = _ShortLog()
    with redirect_stdout(printed), redirect_stderr(_ShortLog()):
        try:
            _start_and_watch(worker, seconds)
        finally:
            _stop(worker)
    outcome = outcomes[0] if outcomes else Outcome(error=Stopped())
    outcome.printed = printed.getvalue()
    return outcome


def _start_and_watch(worker: threading.Thread, seconds: float) -> None:
    """Return when the worker has finished, or has passed a limit."""
    memory = psutil.Process().memory_info
    give_up = time.monotonic() + LONGEST_WAIT_SECONDS
    time_before, bytes_before = time.process_time(), memory().rss
    worker.start()
    while worker.is_alive() and time.monotonic() < give_up:
        if _is_importing(worker):
            # Loading a library inside the function is slow, but it is no fault.
            time_before, bytes_before = time.process_time(), memory().rss
        elif time.process_time() - time_before > seconds or memory().rss - bytes_before > MOST_BYTES:
            return
        worker.join(0.005)


def _is_importing(worker: threading.Thread) -> bool:
    frame = sys._current_frames().get(worker.ident or 0)
    while frame is not None and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None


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
    """Hide warnings, make chance repeatable, and put the global random generators back afterwards."""
    python_state, numpy_state = random.getstate(), np.random.get_state()
    random.seed(0)
    np.random.seed(0)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
