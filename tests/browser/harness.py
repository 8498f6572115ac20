"""Calls the site's TypeScript from a test, in a blank page."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]


def scripted(browser, harness):
    """For a fixture. Yields `call(name, *arguments)`, for the functions that the script puts in `window.harness`."""
    command = [ROOT / "node_modules/.bin/esbuild", "--bundle"]
    script = subprocess.run(command, input=harness, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    with browser.new_page() as page:
        page.add_script_tag(content=script)
        call = "async ([name, text]) => JSON.stringify(await harness[name](...JSON.parse(text)))"
        yield lambda name, *arguments: json.loads(page.evaluate(call, [name, json.dumps(arguments)]))
