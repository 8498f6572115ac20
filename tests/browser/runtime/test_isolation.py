"""A learner's code reaches no server and no storage."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from dagschool_tools.browser import serving

# Python has no way to JavaScript. These run in its worker all the same, to show that the worker itself is shut in.
FROM_THE_WORKER = """async (url) => {
    const event = (target) => new Promise((resolve, reject) => {
        target.onopen = target.onmessage = resolve;
        target.onerror = reject;
    });
    const attempts = {
        fetch: () => fetch(url, { mode: "no-cors" }),
        xhr: () => { const request = new XMLHttpRequest(); request.open("GET", url, false); request.send(); },
        import: () => import(url),
        socket: () => event(new WebSocket(url.replace("http", "ws"))),
        events: () => event(new EventSource(url)),
        worker: () => event(new Worker(`data:text/javascript,fetch("${url}", { mode: "no-cors" })
            .then(() => postMessage(1), reportError)`)),
        indexedDB: () => indexedDB.deleteDatabase("dagschool-runtime"),
        caches: () => caches.keys(),
        files: () => navigator.storage.getDirectory(),
        localStorage: () => localStorage.clear(),
    };
    const succeeded = [];
    for (const [name, attempt] of Object.entries(attempts)) {
        try { await attempt(); succeeded.push(name); } catch {}
    }
    return succeeded;
}"""


def test_the_worker_reaches_no_server_and_no_storage(browser, site_url, open_cell):
    heard = []

    class Listener(BaseHTTPRequestHandler):
        def handle(self):
            heard.append(self.client_address)
            super().handle()

        def do_GET(self):
            self.send_response(204)
            self.end_headers()

    # Not the usual page, which would fail the test for the attempts themselves.
    with serving(ThreadingHTTPServer(("127.0.0.1", 0), Listener)) as other, browser.new_context(base_url=site_url) as c:
        cell = open_cell(page := c.new_page())
        url = f"http://127.0.0.1:{other.server_port}/"
        for code, error in {
            "import js": "No module named",
            "import pyodide_js": "No module named",
            f"import urllib.request; urllib.request.urlopen({url!r}, timeout=1)": "Error",
        }.items():
            expect(cell.run(code).locator("[data-problem]")).to_contain_text(error)
            cell.check_that_it_still_works()

        [worker] = [worker for worker in page.workers if worker.url.startswith("data:")]
        assert worker.evaluate(FROM_THE_WORKER, url) == []
        assert worker.evaluate(FROM_THE_WORKER, site_url) == []
        assert heard == []

        page.evaluate("url => fetch(url, { mode: 'no-cors' })", url)
        assert heard, "The listener must be able to hear the page, or its silence shows nothing."
