"""Chromium, Firefox and a loopback server, for the browser tests and the benchmarks."""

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


def find_firefox() -> str | None:
    names = (os.environ.get("FIREFOX", "firefox-esr"), "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
    return next(filter(None, map(shutil.which, names)), None)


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
    if not _install_from_debian("chromium"):  # Ubuntu has no such package, and there Playwright's own build serves.
        subprocess.run([sys.executable, "-m", "playwright", "install", "--with-deps", "chromium"], check=True)


def install_firefox() -> None:
    if not find_firefox() and not _install_from_debian("firefox-esr"):
        raise SystemExit("Firefox was not found. Install it, or set FIREFOX to the path of its program.")


def _install_from_debian(package: str) -> bool:
    if not Path("/etc/debian_version").exists() or os.geteuid() != 0:
        return False
    subprocess.run(["apt-get", "update"], check=True)
    return not subprocess.run(["apt-get", "install", "--yes", "--no-install-recommends", package]).returncode


if __name__ == "__main__":
    install_firefox() if "firefox" in sys.argv[1:] else install_chromium()
