"""The `pyodide` fixture: the browser's Python, with its packs and its SQLite, under Node."""

import inspect
import json
import subprocess
import textwrap
from pathlib import Path

import pytest


class Pyodide:
    def __init__(self, process):
        self._process = process

    def handle(self, requests):
        """The service's response to each request, as the page would get it."""
        return [self._ask("worker.handle", request) for request in requests]

    def call(self, function, *arguments):
        """Call a function that imports what it needs. Its arguments and its result travel as JSON."""
        source = textwrap.dedent(inspect.getsource(function))
        handler = "lambda r: exec(r['source'], scope := {}) or {'value': scope[r['name']](*r['arguments'])}"
        response = self._ask(handler, {"source": source, "name": function.__name__, "arguments": arguments})
        assert "error" not in response, response["error"]["message"]
        return response["value"]

    def _ask(self, handler, request):
        print(json.dumps([handler, request]), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        assert line, "Pyodide crashed."
        return json.loads(line)


@pytest.fixture(scope="session")
def pyodide():
    from dagschool_tools.bundling.packs import build_packs
    from dagschool_tools.bundling.scripts import WASM, script_with_python

    script = script_with_python(Path(__file__).with_name("pyodide.mjs"))
    command = ["node", script, WASM, json.dumps(build_packs(), default=str)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        yield Pyodide(process)
        process.kill()
