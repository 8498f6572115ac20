"""One learner's visit, the same in Chromium, Firefox and WebKit."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import pytest

from dagschool.catalogue import load_exercise
from dagschool_tools.browser import ENGINES, serving
from dagschool_tools.pages.course import lessons
from tests.browser.engines.tabs import open_tab
from tests.browser.isolation import FROM_THE_WORKER

FIND = """async (selector, text = "") => {
    for (const end = Date.now() + 150_000; Date.now() < end; await new Promise((wake) => setTimeout(wake, 50))) {
        const found = [...document.querySelectorAll(selector)].find((each) => each.textContent.includes(text));
        if (found) return found;
    }
    const shown = [...document.querySelectorAll("[data-output], [data-verdict], [data-offline], .ds-banners")];
    throw new Error(`No ${selector} has "${text}". The page shows: ${shown.map((each) => each.textContent)}`);
}"""
PASTE = """async (editor, code) => {
    editor.scrollIntoView();
    editor.focus();
    const modifier = /Mac/.test(navigator.platform) ? "metaKey" : "ctrlKey";
    editor.dispatchEvent(new KeyboardEvent("keydown", { key: "a", [modifier]: true, cancelable: true }));
    const paste = new Event("paste", { bubbles: true, cancelable: true });
    editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => code } }));
}"""
# Adds the attempts to the script of the next worker, which a crash of this one brings about.
# They wait until it has started, as an error before that would end it.
IN_THE_NEXT_WORKER = """async (attempts, urls) => {
    const frame = document.querySelector("iframe[title=Python]").contentWindow;
    const { Worker } = frame;
    let worker;
    frame.Worker = function (url, options) {
        frame.Worker = Worker;
        const [type, script] = url.split(",");
        const added = `
            ;addEventListener("message", async ({ data }) => {
                if (data.urls) postMessage({ succeeded: await Promise.all(data.urls.map(${attempts})) });
            });`;
        return (worker = new Worker(`${type},${btoa(atob(script) + added)}`, options));
    };
    await dagschoolRuntime.request("python", { source: "import os; os._exit(1)" });
    await dagschoolRuntime.request("python", { source: "" });
    worker.postMessage({ urls });
    return new Promise((resolve) => {
        worker.addEventListener("message", ({ data }) => data.succeeded && resolve(data.succeeded));
    });
}"""
CELL = '[data-cell="python"]'
EDITOR = ".cm-content[contenteditable=true]"


class Learner:
    def __init__(self, tab, url):
        self.tab, self.url = tab, url

    def open(self, path):
        self.tab.goto(self.url + path)

    def see(self, selector, text=""):
        return self.tab.call(f"async (...what) => (await ({FIND})(...what)).textContent", selector, text)

    def press(self, within, name):
        self.tab.call(f"async (...what) => (await ({FIND})(...what)).click()", f"{within} button", name)

    def write(self, within, code):
        self.tab.call(f"async (where, code) => ({PASTE})(await ({FIND})(where), code)", f"{within} {EDITOR}", code)

    def run_cell(self, number):
        self.write(CELL, f"print({number} * 1111)")
        self.press(CELL, "Run")
        self.see(f"{CELL} [data-output]", str(number * 1111))

    def solve(self, kind):
        """Passes an exercise of this kind. Gives its lesson's path and its selector."""
        lesson, exercise = next(
            (lesson, exercise)
            for lesson in lessons()
            for exercise in map(load_exercise, lesson.exercises)
            if exercise.kind == kind
        )
        path, within = f"lessons/{lesson.id}/", f'[data-exercise="{exercise.id}"]'
        self.open(path)
        self.write(within, f"{'--' if kind == 'sql' else '#'} my own answer\n{exercise.solution}")
        self.press(within, "Check")
        self.see(f'{within} [data-verdict="pass"]:not([data-stale])')
        return path, within


@pytest.fixture
def listener():
    """Another origin, which notes each connection."""

    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            server.heard.append(self.client_address)
            super().handle()

        def do_GET(self):
            self.send_response(204)
            self.end_headers()

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.heard, server.url = [], f"http://127.0.0.1:{server.server_port}/"
    with serving(server):
        yield server


@pytest.fixture(params=ENGINES)
def learner(request, playwright, host, tmp_path_factory):
    with open_tab(playwright, request.param, tmp_path_factory.mktemp("home")) as tab:
        yield Learner(tab, host.url)


def test_a_learner_takes_the_course(learner, host, listener):
    for kind in ("sql", "dag"):
        lesson, exercise = learner.solve(kind)
        learner.open(lesson)
        learner.see(f"{exercise} .cm-content", "my own answer")
    learner.run_cell(7)
    learner.open(lesson)
    learner.see(f"{CELL} .cm-content", "print(7 * 1111)")

    learner.run_cell(8)
    learner.tab.call("async () => void (await caches.open('of the page'))")
    assert learner.tab.call(IN_THE_NEXT_WORKER, FROM_THE_WORKER, [listener.url, host.url]) == [[], []]
    assert listener.heard == []
    learner.tab.call("async (url) => void (await fetch(url, { mode: 'no-cors' }))", listener.url)
    assert listener.heard, "The listener must be able to hear the page, or its silence shows nothing."

    code = "from airflow.sdk import DAG; print(DAG('nightly').dag_id.upper())"
    learner.open(f"lite/repl/index.html?kernel=python&code={quote(code)}")
    learner.see(".jp-OutputArea-output", "NIGHTLY")

    learner.open("workshops/self-test/")
    assert learner.see('[data-self-test]:not([data-self-test="testing"])').startswith("Your browser is ready.")
    learner.press("[data-offline]", "Save for offline")
    learner.see('[data-offline="ready"]')
    host.stop()
    learner.tab.call("() => localStorage.clear()")
    learner.solve("dag")
    learner.run_cell(9)
