"""Stops code that runs too long, under CPython and under Pyodide."""

import math
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from time import monotonic  # Bound now, because a simulation replaces the clocks in `time`.
from types import CodeType

from dagschool.errors import Abort


class TimeUp(Abort):
    """The time limit has passed."""

    progress = ""  # what took the time, if it was no single piece of the user's code


def time_limit(seconds: float) -> AbstractContextManager[None]:
    """Raise `TimeUp` in the block once it has run this long, and again if it carries on. Limits may nest.

    In the browser a loop inside C cannot be interrupted, and the page ends the worker instead.
    """
    return _watch_events(seconds) if sys.platform == "emscripten" else _watch_from_thread(seconds)


@contextmanager
def _watch_from_thread(seconds: float) -> Iterator[None]:
    import ctypes
    import signal
    import threading

    thread_id, running = threading.get_ident(), threading.Lock()
    # A signal also ends a wait inside C. This one is ignored by default, so a late one does no harm.
    by_signal = hasattr(signal, "SIGURG") and threading.current_thread() is threading.main_thread()

    def on_signal(*_: object) -> None:
        if running.locked():
            raise TimeUp

    def watch() -> None:
        wait = seconds
        while not running.acquire(timeout=wait):
            if by_signal:
                signal.pthread_kill(thread_id, signal.SIGURG)
            else:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread_id), ctypes.py_object(TimeUp))
            wait = 0.2  # Long enough for `finally` blocks to finish.
        running.release()

    outer = signal.signal(signal.SIGURG, on_signal) if by_signal else None
    try:
        # The lock is released in C, so no late `TimeUp` can come between the block's end and the watcher's.
        with running:
            threading.Thread(target=watch, daemon=True).start()
            yield
    finally:
        if by_signal:
            signal.signal(signal.SIGURG, outer)


_LIBRARY_FILES = ("/lib/", "<frozen ")
_deadline = math.inf


def overdue() -> bool:
    """For C code that can call back to ask whether to stop. Under CPython, the call itself raises `TimeUp`."""
    return monotonic() > _deadline


@contextmanager
def _watch_events(seconds: float) -> Iterator[None]:
    """Pyodide has no threads, so look at the clock on each call and each turn of a loop in the user's code."""
    global _deadline
    _listen()
    outer = _deadline
    _deadline = min(outer, monotonic() + seconds)
    try:
        yield
    finally:
        _deadline = outer


def _listen() -> None:
    """Subscribe once and for good: each change of subscription makes Python instrument all code again."""
    if sys.version_info < (3, 12) or sys.monitoring.get_tool(sys.monitoring.PROFILER_ID):
        return
    monitoring, tool = sys.monitoring, sys.monitoring.PROFILER_ID

    def on_jump(code: CodeType, *_offsets: int) -> object:
        if code.co_filename.startswith(_LIBRARY_FILES):
            return monitoring.DISABLE  # The engine runs at full speed, and its clean-up is never cut short.
        if monotonic() > _deadline:
            raise TimeUp
        return None

    def on_call(code: CodeType, _offset: int) -> object:
        # The methods that dataclasses and named tuples generate belong to the engine too.
        return monitoring.DISABLE if code.co_filename == "<string>" else on_jump(code)

    monitoring.use_tool_id(tool, "dagschool")
    monitoring.register_callback(tool, monitoring.events.JUMP, on_jump)
    monitoring.register_callback(tool, monitoring.events.PY_START, on_call)
    monitoring.set_events(tool, monitoring.events.JUMP | monitoring.events.PY_START)
