"""Finds, installs and launches the three browser engines, for the browser tests and the benchmarks."""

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

# What serves where Playwright's own builds cannot be had. An engine's name in capitals is a variable for its path.
PROGRAMS = {
    "chromium": ["chromium", "chromium-browser", "google-chrome"],
    "firefox": ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"],
    "webkit": ["WebKitWebDriver"],
}
DEBIAN_PACKAGES = {
    "chromium": ["chromium"],
    "firefox": ["firefox-esr"],
    "webkit": ["webkit2gtk-driver", "xvfb", "xauth", "dbus-daemon"],
}
ENGINES = list(PROGRAMS)


def has_own_build(playwright: Playwright, engine: str) -> bool:
    """Whether Playwright's build is installed, and no other is asked for."""
    return engine.upper() not in os.environ and Path(playwright[engine].executable_path).exists()


def find_program(engine: str) -> str | None:
    if engine == "webkit" and not all(map(shutil.which, ["xvfb-run", "xauth", "dbus-run-session"])):
        return None
    names = [os.environ[engine.upper()]] if engine.upper() in os.environ else PROGRAMS[engine]
    return next(filter(None, map(shutil.which, names)), None)


def find_chromium(playwright: Playwright) -> str | None:
    return playwright.chromium.executable_path if has_own_build(playwright, "chromium") else find_program("chromium")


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


def install(engines: list[str]) -> None:
    with sync_playwright() as playwright:
        missing = [each for each in engines if not (has_own_build(playwright, each) or find_program(each))]
    if missing and not _install_own_builds(missing) and not _install_from_debian(missing):
        raise SystemExit(f"Could not install {', '.join(missing)}. See Browsers in docs/manual/contributing.md.")


def _install_own_builds(engines: list[str]) -> bool:
    playwright = [sys.executable, "-m", "playwright"]
    # The system's libraries need root. A desktop has most of them, and Playwright names any that it lacks.
    return _succeeds(*playwright, "install", *engines) and (
        not _is_root() or _succeeds(*playwright, "install-deps", *engines)
    )


def _install_from_debian(engines: list[str]) -> bool:
    packages = [package for engine in engines for package in DEBIAN_PACKAGES[engine]]
    return (
        Path("/etc/debian_version").exists()
        and _is_root()
        and _succeeds("apt-get", "update")
        and _succeeds("apt-get", "install", "--yes", "--no-install-recommends", *packages)
    )


def _is_root() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0


def _succeeds(*command: str) -> bool:
    return subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}).returncode == 0


if __name__ == "__main__":
    install(sys.argv[1:] or ENGINES)
