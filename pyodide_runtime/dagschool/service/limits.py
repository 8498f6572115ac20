"""The time that the user's code gets for one request."""

from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_tb

from dagschool.errors import Refusal
from dagschool.loading.project import CELL_FILENAME
from dagschool.time_limit import TimeUp, time_limit

SECONDS = 5


@contextmanager
def within_limits(seconds: int = SECONDS, filename: str = CELL_FILENAME) -> Iterator[None]:
    try:
        with time_limit(seconds):
            yield
    except TimeUp as stop:
        lines = [line for frame, line in walk_tb(stop.__traceback__) if frame.f_code.co_filename == filename]
        message = f"Stopped after {seconds} seconds. {stop.progress or 'Look for a loop that never ends.'}"
        raise Refusal(message, lines[-1] if lines else None) from None
