"""Runs coroutines on the virtual clock. A browser's own event loop cannot be waited for, and would take real time."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from dagschool.sdk.environment import not_simulated
from dagschool.sdk.virtual_time import copy_module, now, sleep


class _VirtualLoop(asyncio.BaseEventLoop):
    """Has no sockets, so it only ever waits for its next timer."""

    def __init__(self) -> None:
        super().__init__()
        self._selector, self._opened = self, now()
        self._clock_resolution = 1e-6

    def time(self) -> float:
        return (now() - self._opened).total_seconds()

    def select(self, timeout: float | None) -> None:
        if timeout is None:
            raise not_simulated("an async task that waits for anything but time and other coroutines")
        sleep(timeout)

    def _process_events(self, events: None) -> None:
        pass

    def _write_to_self(self) -> None:
        pass


def run(main: Coroutine[Any, Any, Any], **_: object) -> Any:
    outer, loop = asyncio._get_running_loop(), _VirtualLoop()
    asyncio._set_running_loop(None)
    try:
        return loop.run_until_complete(main)
    finally:
        loop.close()
        asyncio._set_running_loop(outer)


# Pyodide replaces `sleep` in the package, to suit its own loop.
ASYNCIO = copy_module(asyncio, run=run, sleep=asyncio.tasks.sleep)
