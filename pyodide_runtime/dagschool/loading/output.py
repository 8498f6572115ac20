"""Collects what a project's code prints or logs, up to a limit."""

import io
import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class CappedOutput(io.TextIOBase):
    def __init__(self, limit: int) -> None:
        self._parts: list[str] = []
        self._limit, self._length = limit, 0

    def write(self, text: str) -> int:
        if self._length < self._limit:
            self._parts.append(text[: self._limit - self._length])
        self._length += len(text)
        return len(text)

    def __str__(self) -> str:
        cut = f"\n[Output is cut at {self._limit:,} characters.]\n" if self._length > self._limit else ""
        return "".join(self._parts) + cut


class _NoInput(io.TextIOBase):
    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        raise EOFError("There is no keyboard to read from here. Put the value in the code instead of input().")


class _ToStandardOutput(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        error = f": {record.exc_info[1]!r}" if record.exc_info else ""
        print(f"{record.levelname} - {record.getMessage()}{error}")


_HANDLER = _ToStandardOutput()


@contextmanager
def capturing(output: CappedOutput) -> Iterator[None]:
    root = logging.getLogger()
    outer = sys.stdout, sys.stderr, sys.stdin, root.handlers, root.level
    sys.stdout, sys.stderr, sys.stdin, root.handlers = output, output, _NoInput(), [_HANDLER]
    root.setLevel(logging.INFO)
    try:
        yield
    finally:
        sys.stdout, sys.stderr, sys.stdin, root.handlers, level = outer
        root.setLevel(level)
