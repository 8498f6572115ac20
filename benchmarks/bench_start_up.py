"""From navigation to the first result of Python: on a first visit, on the next, and over a slow line."""

import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from playwright.sync_api import BrowserContext

from benchmarks.contenders import CONTENDERS, Contender
from benchmarks.harness import Bench, MeteredServer, print_table
from dagschool_tools.browser import serving

SLOW_LINE = 10_000_000
SLOW_ROUNDS = 3
UNITS = {"First visit": "s", "Next visit": "s", "Download": "MB", "First visit at 10 Mbit/s": "s"}


def visit(profile: BrowserContext, server: MeteredServer, contender: Contender) -> tuple[float, float]:
    """The seconds and the megabytes up to the result."""
    server.sent = 0
    with closing(profile.new_page()) as page:
        page.add_init_script(contender.reader)
        page.goto(server.url() + contender.path, wait_until="commit")
        seconds = page.wait_for_function("window.resultAt", polling=100, timeout=120_000).json_value() / 1000
        megabytes = server.sent / 1e6
        time.sleep(5)  # The reader stays a moment, while the browser fills its caches.
    return seconds, megabytes


def run(bench: Bench) -> None:
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    with ExitStack() as stack:
        contenders = [make(bench.site, Path(stack.enter_context(tempfile.TemporaryDirectory()))) for make in CONTENDERS]
        servers = {each: stack.enter_context(serving(MeteredServer(each.folder))) for each in contenders}
        for contender, server in servers.items():
            with bench.profile() as profile:
                visit(profile, server, contender)  # Not counted: the server compresses each file once.

        for round_ in range(bench.rounds):
            for contender, server in servers.items():
                with bench.profile() as profile:
                    seconds, megabytes = visit(profile, server, contender)
                    samples[contender.name, "First visit"].append(seconds)
                    samples[contender.name, "Download"].append(megabytes)
                    samples[contender.name, "Next visit"].append(visit(profile, server, contender)[0])
                if round_ < SLOW_ROUNDS:
                    server.bits_per_second = SLOW_LINE
                    with bench.profile() as profile:
                        samples[contender.name, "First visit at 10 Mbit/s"].append(visit(profile, server, contender)[0])
                    server.bits_per_second = None

    def figure(contender: Contender, measure: str) -> str:
        value, ours = (median(samples[each.name, measure]) for each in (contender, contenders[0]))
        return f"{value:.2f} {UNITS[measure]}" + ("" if contender is contenders[0] else f" ({value / ours:.1f}x)")

    rows = [[measure, *(figure(each, measure) for each in contenders)] for measure in UNITS]
    print_table(f"Start-up: medians of {bench.rounds} interleaved rounds", ["", *(c.name for c in contenders)], rows)
