"""What the benchmarks share: fresh browser profiles, a metered server, and tables."""

import socket
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Playwright
from rich import box
from rich.console import Console
from rich.table import Table

from dagschool_tools.browser import LOOPBACK_ONLY, find_chromium
from dagschool_tools.server import SiteServer


@dataclass(frozen=True)
class Bench:
    playwright: Playwright
    site: Path
    rounds: int

    @contextmanager
    def profile(self, base_url: str | None = None) -> Iterator[BrowserContext]:
        """A new browser with an empty profile on disk. A private window's cache would not hold the large files."""
        chromium = find_chromium(self.playwright)
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            launch = self.playwright.chromium.launch_persistent_context
            with closing(launch(folder, executable_path=chromium, args=LOOPBACK_ONLY, base_url=base_url)) as context:
                context.set_default_timeout(120_000)
                time.sleep(1)  # Until the browser has finished starting.
                yield context


class MeteredServer(SiteServer):
    """Counts the bytes that it sends, and with `bits_per_second` sends them all down one slow line."""

    sent = 0
    bits_per_second: float | None = None
    _line_free_at = 0.0
    _lock = threading.Lock()

    def get_request(self) -> tuple[socket.socket, Any]:
        connection, address = super().get_request()
        metered = _MeteredSocket(fileno=connection.detach())
        metered.server = self
        return metered, address

    def wait_to_send(self, size: int) -> None:
        with self._lock:
            self.sent += size
            if not self.bits_per_second:
                return
            # A millisecond of slack keeps the line full although `sleep` wakes late.
            self._line_free_at = max(self._line_free_at, time.monotonic() - 0.001) + size * 8 / self.bits_per_second
            arrival = self._line_free_at
        time.sleep(max(0, arrival - time.monotonic()))


class _MeteredSocket(socket.socket):
    server: MeteredServer

    def sendall(self, data: Any, flags: int = 0) -> None:
        step = 16_384 if self.server.bits_per_second else len(data)
        for start in range(0, len(data), step):
            self.server.wait_to_send(len(piece := data[start : start + step]))
            super().sendall(piece, flags)


def print_table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    table = Table(*columns, title=title, box=box.MARKDOWN)
    for row in rows:
        table.add_row(*row)
    Console(width=160).print(table)
