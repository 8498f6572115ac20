"""Chromium and a loopback server, for the browser tests and the benchmarks."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from socketserver import BaseServer
from typing import TypeVar

from playwright.sync_api import Browser, Playwright, sync_playwright

Server = TypeVar("Server", bound=BaseServer)

# A name for loopback that browsers do not trust, as they do not trust plain HTTP on a local network.
INSECURE_HOST = "classroom.test"
# Chromium can resolve no other name, so nothing that a test does leaves this machine.
LOOPBACK_ONLY = [
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
]


def find_chromium(playwright: Playwright) -> str | None:
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, (*names, playwright.chromium.executable_path))), None)


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=LOOPBACK_ONLY)


@contextmanager
def serving(server: Server) -> Iterator[Server]:
    with server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def install_chromium() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update"], check=True)
        # Ubuntu has no such package, and there Playwright's own build serves.
        if not subprocess.run(["apt-get", "install", "--yes", "--no-install-recommends", "chromium"]).returncode:
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"], check=True)


if __name__ == "__main__":
    install_chromium()
