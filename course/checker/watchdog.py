"""Run work in a thread of its own, and stop it if it takes too much time or memory.

Signals would be simpler, but Windows lacks the ones needed.
"""

import ctypes
import sys
import threading
import time
import traceback
import tracemalloc
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any

LONGEST_WAIT_SECONDS = 20
POLL_SECONDS = 0.005
MOST_BYTES = 100_000_000

# Where a call had got to: each frame and its line number, innermost first.
Stack = Sequence[tuple[FrameType, int]]


class Stopped(BaseException):
    """Raised inside work that does not end. It is no Exception, so `except Exception` lets it by."""


class _StoppedTwice(Stopped):
    """A bare `except:` swallows even Stopped. This one makes the next line, the `except:`, raise it again."""

    def __init__(self) -> None:
        frame = sys._getframe(1)
        if frame.f_globals is not globals():
            frame.f_trace = _raise_stopped
            sys.settrace(lambda *event: None)


def _raise_stopped(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line":
        raise Stopped
    return _raise_stopped


def run_within(seconds: float, work: Callable[[], None]) -> Stack:
    """Do the work, allowing it so much processor time. If it has to be stopped, say where it had got to."""

    def work_until_stopped() -> None:
        try:
            work()
        except Stopped:
            return

    worker = threading.Thread(target=work_until_stopped, daemon=True)
    was_counting_memory = tracemalloc.is_tracing()
    try:
        _start_and_watch(worker, seconds)
        return _stack_of(worker) if worker.is_alive() else []
    finally:
        _stop(worker)
        if not was_counting_memory:
            tracemalloc.stop()


def _start_and_watch(worker: threading.Thread, seconds: float) -> None:
    """Return when the worker has finished, or has passed a limit."""
    give_up = time.monotonic() + LONGEST_WAIT_SECONDS
    time_before, bytes_before = time.process_time(), tracemalloc.get_traced_memory()[0]
    worker.start()
    worker.join(POLL_SECONDS)
    while worker.is_alive() and time.monotonic() < give_up:
        # Asking the operating system instead would let the worker run on, and a list can double each time.
        seconds_now, bytes_now = time.process_time(), tracemalloc.get_traced_memory()[0]
        if any(frame.f_code.co_name == "_find_and_load" for frame, _ in _stack_of(worker)):
            # Python is importing a library for the function. That is slow, but it is no fault.
            time_before, bytes_before = seconds_now, bytes_now
        elif seconds_now - time_before > seconds or bytes_now - bytes_before > MOST_BYTES:
            return
        else:
            tracemalloc.start()  # Counting memory is slow, so a quick call is spared it.
        worker.join(POLL_SECONDS)


def _stack_of(worker: threading.Thread) -> Stack:
    frame = sys._current_frames().get(worker.ident or 0)
    return list(traceback.walk_stack(frame)) if frame else []


def _stop(worker: threading.Thread) -> None:
    for exception in [Stopped, *[_StoppedTwice] * 20]:
        if not worker.is_alive():
            return
        # A worker that is already on its way out must be left to finish.
        if any(frame.f_code.co_name == "work_until_stopped" for frame, _ in _stack_of(worker)[1:]):
            thread = ctypes.c_ulong(worker.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(exception))
        worker.join(10 * POLL_SECONDS)
