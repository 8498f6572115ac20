"""How long the slowest checks take in the browser, against stock Pyodide's warm start-up."""

import json
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.bench_start_up import visit
from benchmarks.contenders import stock_pyodide
from benchmarks.harness import Bench, MeteredServer, print_table
from dagschool.grading import KINDS
from dagschool_tools.browser import serving
from dagschool_tools.bundling import ASSETS
from dagschool_tools.course.exercises import Exercise, exercise_ids, load_exercise

SHORTLIST = 3  # The slowest of each kind in one sweep are measured again in every round.

# From the page's request to its response. The pause lets the worker finish tidying up after the request before.
TIME_CHECK = """async ([client, body]) => {
    const { request } = await import(client);
    await new Promise((resolve) => setTimeout(resolve, 30));
    const start = performance.now();
    const { error } = await request("check", body);
    if (error) throw new Error(error.message);
    return (performance.now() - start) / 1000;
}"""


def answers(exercise: Exercise) -> dict[str, Any]:
    """A right answer has to survive the whole search, and a wrong one has its counterexample shrunk and drawn."""
    starter = {"starter": exercise.check["starter"]} if "starter" in exercise.check else {}
    known = {each.name: each.answer for each in [*exercise.right, *exercise.wrong]}
    return {"solution": exercise.solution} | starter | known


def run(bench: Bench) -> None:
    exercises = [load_exercise(exercise_id) for exercise_id in exercise_ids()]
    bodies: dict[str, dict[str, Any]] = {
        f"{exercise.id}, {name}": {"check": exercise.check, "answer": answer}
        for exercise in exercises
        for name, answer in answers(exercise).items()
    }
    client = json.loads((bench.site / ASSETS / "manifest.json").read_bytes())["entries"]["client"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(MeteredServer(bench.site)) as ours,
        serving(MeteredServer((stock := stock_pyodide(bench.site, Path(scratch))).folder)) as theirs,
        bench.profile() as profile,
    ):
        visit(profile, theirs, stock)  # Not counted: it fills the cache.
        page = profile.new_page()
        page.goto(f"{ours.url()}{ASSETS}/manifest.json")

        def seconds(name: str) -> float:
            return float(page.evaluate(TIME_CHECK, [f"{ours.url()}{ASSETS}/{client}", bodies[name]]))

        for exercise in exercises:
            seconds(f"{exercise.id}, solution")  # Not counted: it starts Python and fetches what the exercise imports.
        sweep = {name: seconds(name) for name in bodies}
        by_kind = {kind: [name for name in sweep if bodies[name]["check"]["kind"] == kind] for kind in KINDS}
        shortlists = {kind: sorted(names, key=sweep.__getitem__)[-SHORTLIST:] for kind, names in by_kind.items()}
        samples: dict[str, list[float]] = {name: [] for names in shortlists.values() for name in names}
        start_ups = []
        for _ in range(bench.rounds):
            start_ups.append(visit(profile, theirs, stock)[0])
            for name, times in samples.items():
                times.append(seconds(name))

    rows = []
    for kind, names in shortlists.items():
        if names:
            slowest, name = max((median(samples[name]), name) for name in names)
            usual = median(sweep[each] for each in by_kind[kind])
            figures = f"{usual * 1000:.0f} ms", f"{slowest * 1000:.0f} ms", f"{slowest / median(start_ups):.2f}"
            rows.append([kind, str(len(by_kind[kind])), *figures, name])
    title = f"Checks, against stock Pyodide's warm start-up of {median(start_ups):.2f} s (target: under 0.25 of it)"
    print_table(title, ["Kind", "Answers", "Median", "Slowest", "Share", "Which"], rows)
