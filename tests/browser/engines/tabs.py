"""A tab in any of the three engines.

Playwright drives only its own builds of Firefox and WebKit, so stock ones have drivers here.
Each driver yields `goto(url)` and `evaluate(expression)`, which waits for a promise.
"""

import json
import os
import signal
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from dagschool_tools.browser import find_program, has_own_build, launch_chromium

PATIENCE_SECONDS = 180  # Only a failing test waits this long.
# Firefox can look up no name, so nothing leaves this machine.
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0}


class Tab:
    def __init__(self, goto, evaluate):
        self.goto, self._evaluate = goto, evaluate

    def call(self, function, *arguments):
        """Calls a JavaScript function, given as text. Its arguments and its result travel as JSON."""
        outcome = f"(async () => ({{ value: await ({function})(...{json.dumps(arguments)}) }}))()"
        answer = json.loads(self._evaluate(f"{outcome}.catch((e) => ({{ error: `${{e}}` }})).then(JSON.stringify)"))
        assert "error" not in answer, answer["error"]
        return answer.get("value")


@contextmanager
def open_tab(playwright, engine, home):
    if engine == "chromium":
        driver = _playwright(launch_chromium(playwright))
    elif has_own_build(playwright, engine):
        driver = _playwright(playwright[engine].launch(firefox_user_prefs=FIREFOX_PREFERENCES))
    else:
        assert find_program(engine), "Run `make browsers`."
        driver = _stock_firefox() if engine == "firefox" else _webkit_gtk(home)
    with driver as (goto, evaluate):
        yield Tab(goto, evaluate)


@contextmanager
def _playwright(browser):
    with closing(browser):
        page = browser.new_page()
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        yield page.goto, page.evaluate


@contextmanager
def _stock_firefox():
    script = Path(__file__).with_name("firefox.mjs")
    command = ["node", script, find_program("firefox"), json.dumps(FIREFOX_PREFERENCES)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as driver:

        def send(*message):
            print(json.dumps(message), file=driver.stdin, flush=True)
            answer = driver.stdout.readline()
            assert answer, "Firefox's driver ended."
            return json.loads(answer)

        yield (lambda url: send("goto", url)), (lambda expression: send("evaluate", expression))


@contextmanager
def _webkit_gtk(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def send(path, body, method="POST"):
        with closing(HTTPConnection("127.0.0.1", port, timeout=2 * PATIENCE_SECONDS)) as connection:
            connection.request(method, path, body and json.dumps(body))
            response = connection.getresponse()
            value = json.load(response)["value"]
            assert response.status == 200, value
            return value

    command = ["xvfb-run", "--auto-servernum", "dbus-run-session", "--", find_program("webkit"), f"--port={port}"]
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8"}
    environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    with subprocess.Popen(command, env=environment, start_new_session=True) as driver:
        try:
            _wait_for(port, driver)
            program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
            capabilities = {
                "webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]},
                "timeouts": {"script": PATIENCE_SECONDS * 1000},
            }
            session = "/session/" + send("/session", {"capabilities": {"alwaysMatch": capabilities}})["sessionId"]
            yield (
                lambda url: send(f"{session}/url", {"url": url}),
                lambda code: send(f"{session}/execute/async", {"script": f"{code}.then(arguments[0])", "args": []}),
            )
        finally:
            os.killpg(driver.pid, signal.SIGTERM)


def _wait_for(port, driver):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while driver.poll() is None and time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise AssertionError("WebKit's driver did not start.")
