"""The time that guest code gets for one request."""

from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_tb

from dagschool.errors import Refusal
from dagschool.host import TimeUp, time_limit

SECONDS = 5


@contextmanager
def within_limits() -> Iterator[None]:
    try:
        with time_limit(SECONDS):
            yield
    except TimeUp as stop:
        lines = [line for frame, line in walk_tb(stop.__traceback__) if frame.f_code.co_filename == "dag.py"]
        message = f"Stopped after {SECONDS} seconds. Look for a loop that never ends."
        raise Refusal(message, lines[-1] if lines else None) from None
