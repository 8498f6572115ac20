"""How long the slowest cells, checks and drills take in the browser, against stock Pyodide's warm start-up."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import sample
from statistics import median
from typing import Any, NamedTuple

from benchmarks.bench_start_up import visit
from benchmarks.contenders import stock_pyodide
from benchmarks.harness import Bench, MeteredServer, print_table
from dagschool import drills
from dagschool.catalogue import exercise_ids, load_exercise
from dagschool_tools.browser import serving
from dagschool_tools.pages import cells
from dagschool_tools.pages.course import lessons

SHORTLIST = 4  # The slowest of each group in one sweep are measured again in every round.
SEEDS = 10

# From the page's request to its response. The pause lets the worker finish tidying up after the request before.
TIME_REQUEST = """async ({ op, ...body }) => {
    await new Promise((resolve) => setTimeout(resolve, 30));
    const start = performance.now();
    const { error } = await dagschoolRuntime.request(op, body);
    if (error) throw new Error(error.message);
    return (performance.now() - start) / 1000;
}"""


class Job(NamedTuple):
    group: str
    name: str
    request: dict[str, Any]


def jobs() -> Iterator[Job]:
    for lesson in lessons():
        for cell in lesson.document.of_kind("cell"):
            if not cell.options.get("raises"):
                yield Job(f"Cell: {cell.language}", f"{lesson.id}:{cell.line}", cells.request(cell, lesson.document))
    for exercise in map(load_exercise, exercise_ids()):
        # A right answer has to survive the whole search, and a wrong one has its counterexample shrunk and drawn.
        starter = {"starter": exercise.check["starter"]} if "starter" in exercise.check else {}
        known = {each.name: each.answer for each in [*exercise.right, *exercise.wrong]}
        for name, answer in ({"solution": exercise.solution} | starter | known).items():
            request = {"op": "check", "check": exercise.check, "answer": answer}
            yield Job(f"Check: {exercise.kind}", f"{exercise.id}, {name}", request)
    for kind, level, seed in product(drills.KINDS, drills.LEVELS, sample(range(10**6), SEEDS)):
        name = str(drills.Name(kind, level, seed))
        yield Job("Drill", name, {"op": "drill", "name": name})


def run(bench: Bench) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(MeteredServer(bench.site)) as ours,
        serving(MeteredServer((stock := stock_pyodide(bench.site, Path(scratch))).folder)) as theirs,
        bench.profile() as profile,
    ):
        visit(profile, theirs, stock)  # Not counted: it fills the cache.
        page = profile.new_page()
        page.goto(f"{ours.url()}reference/")

        def seconds(job: Job) -> float:
            return float(page.evaluate(TIME_REQUEST, job.request))

        sweeps: dict[str, list[tuple[float, Job]]] = defaultdict(list)
        for job in jobs():
            sweeps[job.group].append((seconds(job), job))
        shortlists = {group: [job for _, job in sorted(sweep)[-SHORTLIST:]] for group, sweep in sweeps.items()}
        samples: dict[str, list[float]] = defaultdict(list)
        start_ups = []
        for _ in range(bench.rounds):
            start_ups.append(visit(profile, theirs, stock)[0])
            for job in (job for shortlist in shortlists.values() for job in shortlist):
                samples[job.name].append(seconds(job))

    rows = []
    for group, sweep in sorted(sweeps.items()):
        slowest, name = max((median(samples[job.name]), job.name) for job in shortlists[group])
        usual = median(time for time, _ in sweep)
        figures = f"{usual * 1000:.0f} ms", f"{slowest * 1000:.0f} ms", f"{slowest / median(start_ups):.2f}"
        rows.append([group, str(len(sweep)), *figures, name])
    title = f"Requests, against stock Pyodide's warm start-up of {median(start_ups):.2f} s (target: under 0.25 of it)"
    print_table(title, ["Request", "Tried", "Median", "Slowest", "Share", "Which"], rows)
