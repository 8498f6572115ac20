"""Compares Dagschool with real Airflow. Run as `python -m tests.conformance`."""

import secrets
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from dagschool.loading.airflow_modules import CURRENT, DEPRECATED
from tests.conformance import cases, several_dags
from tests.conformance.airflow2 import (
    airflow2_cases,
    compare_advice,
    compare_edits,
    compare_old_imports,
    compare_old_schedules,
)
from tests.conformance.downloads import capstone, compare_downloads, follow_readme
from tests.conformance.drills import drill_cases
from tests.conformance.examples import compare_examples
from tests.conformance.live import play_live
from tests.conformance.live_course import has_several_dags, live_cases
from tests.conformance.random_runs import is_a_race_outcome, random_case
from tests.conformance.real import Airflow
from tests.conformance.simulated import differences, simulated
from tests.conformance.timetables import random_schedule, simulated_schedule
from tests.conformance.unit_tests import compare_unit_tests

RECORDED_SCHEDULES = 500
RECORDED_TOGETHER = 24

app = typer.Typer(add_completion=False, no_args_is_help=True, help=__doc__, pretty_exceptions_enable=False)


@app.command()
def check(
    names: Annotated[list[str], typer.Argument(help="DAG files, Markdown pages, folders of lessons or exercise ids.")],
    scenario: Annotated[str, typer.Option(help="For DAG files: a scenario, as YAML or JSON.")] = "",
    show: Annotated[bool, typer.Option(help="Print all that Airflow did.")] = False,
):
    """Play these on real Airflow and report any difference. Airflow's answers are remembered."""
    with Airflow(remember=True) as airflow:
        found = [case for name in names for case in _named(name, scenario)]
        raise typer.Exit(not _compare("Cases", found, airflow, show))


@app.command()
def record(files: Annotated[list[Path] | None, typer.Argument(help="Feature cases. All, if none is given.")] = None):
    """Write Airflow's answer beside each feature case. With no file, record the set of timetables again too."""
    with Airflow() as airflow:
        if not files:
            questions = map(random_schedule, range(RECORDED_SCHEDULES))
            rows = [{"question": each, "answer": airflow.ask("timetables", **each)} for each in questions]
            cases.save_recorded("timetables", rows)
        for path in files or cases.feature_files():
            found = cases.file_cases(path)
            cases.save_recording(path, dict(zip(found, airflow.play(found.values()), strict=True)))


@app.command()
def record_together():
    """Play the written and the first random cases of several DAGs on a live Airflow, and keep what it did."""
    found = [*several_dags.written_cases(), *map(several_dags.random_case, range(RECORDED_TOGETHER))]
    played = []
    for case in play_live(found):
        print(case["name"], case.get("unplayable", "is recorded"), flush=True)
        cases.save_recorded("together_live", played := played + [case] * ("runs" in case))


@app.command()
def screenshots():
    """Follow the lesson on Airflow's UI in a real one, and take its screenshots again."""
    from tests.conformance.screenshots import take_screenshots

    with follow_readme(capstone()) as started:
        take_screenshots(started)


@app.command()
def afresh(
    only: Annotated[
        list[str] | None,
        typer.Argument(
            help="imports, examples, downloads, unit-tests, schedules, features, random, together, course-together, "
            "drills or a source."
        ),
    ] = None,
    dags: Annotated[int, typer.Option(help="How many random DAGs.")] = 100,
    together: Annotated[int, typer.Option(help="How many random or course cases of several DAGs.")] = 20,
    drills: Annotated[int, typer.Option(help="How many predict-the-states drills.")] = 30,
    schedules: Annotated[int, typer.Option(help="How many random schedules.")] = 2000,
    seed: Annotated[int | None, typer.Option(help="Repeats an earlier draw.")] = None,
    jobs: Annotated[int, typer.Option(min=1, help="How many copies of Airflow to run at once.")] = 2,
    remember: Annotated[bool, typer.Option(help="Reuse Airflow's earlier answers.")] = False,
):
    """Ask Airflow anew about the feature cases, new random cases and every DAG in the course."""
    from tests.conformance.course import SOURCES

    seed = secrets.randbelow(10**9) if seed is None else seed
    sources = {"features": cases.feature_cases, "random": lambda: map(random_case, range(seed, seed + dags)), **SOURCES}
    sources["drills"] = partial(drill_cases, seed, drills)
    sources["airflow2"] = partial(airflow2_cases, range(seed, seed + dags))
    parts = {
        "upgrade-edits": compare_edits,
        "upgrade-advice": compare_advice,
        "airflow2-imports": compare_old_imports,
        "airflow2-schedules": partial(compare_old_schedules, range(seed, seed + schedules)),
        "imports": _compare_imports,
        "examples": compare_examples,
        "downloads": compare_downloads,
        "unit-tests": compare_unit_tests,
        "schedules": partial(_compare_schedules, range(seed, seed + schedules)),
        "together": lambda _: _compare_together(
            [*several_dags.written_cases(), *map(several_dags.random_case, range(seed, seed + together))]
        ),
        "course-together": lambda _: _compare_together(_course_sample(seed, together)),
        **{name: partial(_compare, name.capitalize(), source()) for name, source in sources.items()},
    }
    if unknown := set(only or ()) - parts.keys():
        raise typer.BadParameter(f"{unknown.pop()} is none of {', '.join(parts)}.")
    print(f"Seed {seed}.")
    with Airflow(remember, jobs) as airflow:
        agreed = [parts[name](airflow) for name in only or parts]
    raise typer.Exit(not all(agreed))


def _compare_imports(airflow):
    """Whatever a file can import here, it must be able to import there."""
    offered = CURRENT | {module: names for module, (names, _) in DEPRECATED.items()}
    statements = [f"from {module} import {name}" for module, names in offered.items() for name in names]
    failing = airflow.ask("imports", statements=statements)
    print(*(f"FAILS ON AIRFLOW {statement}\n" for statement in failing), sep="", end="")
    print(f"Imports: {len(statements) - len(failing)} agree, {len(failing)} differ.", flush=True)
    return not failing


def _compare_schedules(seeds, airflow):
    differing = 0
    for question in map(random_schedule, seeds):
        real, ours = airflow.ask("timetables", **question), simulated_schedule(**question)
        if real != ours:
            differing += 1
            kind = next(kind for kind in real if real[kind] != ours[kind])
            print("DIFFERS", question["source"].splitlines()[-2], question["moments"], kind, sep="\n    ")
            print(f"    Airflow {real[kind]}\n    we      {ours[kind]}", flush=True)
    print(f"Schedules: {len(seeds) - differing} agree, {differing} differ.", flush=True)
    return not differing


def _course_sample(seed, count):
    from tests.conformance.course import SOURCES

    found = list(live_cases(case for source in SOURCES.values() for case in source()))
    return Random(seed).sample(found, min(count, len(found)))


def _compare_together(found):
    tally = Counter()
    for case in play_live(found):
        name = case.get("title", case["name"])
        if "unplayable" in case:
            tally["cannot be played"] += 1
            print(f"NOT PLAYED {name}: {case['unplayable']}", flush=True)
        elif lines := list(several_dags.differences(case["runs"], *several_dags.every_run([case]))):
            tally["differ"] += 1
            print(f"DIFFERS {name}", *lines, sep="\n    ", flush=True)
        else:
            tally["agree"] += 1
    print(f"Several DAGs: {', '.join(f'{count} {how}' for how, count in tally.items())}.", flush=True)
    return tally.keys() == {"agree"}


def _named(name, scenario):
    from dagschool_tools.pages.blocks import read_options
    from dagschool_tools.pages.course import Lesson
    from tests.conformance import course

    path = Path(name)
    if path.suffix == ".py":
        found = list(cases.file_cases(path).values())
        yield from [found[0]._replace(scenario=read_options(scenario, 1))] if scenario else found
    elif path.suffix == ".md":
        yield from course.page_cases(lesson := Lesson(path, ""))
        for exercise_id in lesson.exercises:
            yield from course.exercise_cases(exercise_id)
    elif pages := sorted(path.rglob("*.md")) if "exercises" not in path.parts else []:
        yield from (case for page in pages for case in _named(str(page), ""))
    else:
        yield from course.exercise_cases(path.name)


def _compare(title, found, airflow, show=False):
    """Reports on each distinct case, and says whether all that could be played agree."""
    tally, distinct = Counter(), {}
    for case in found:
        if has_several_dags(case):
            tally["have several DAGs, which only a live Airflow plays"] += 1
        else:
            distinct.setdefault(repr((case.source, case.scenario)), case)
    for case, real in zip(distinct.values(), airflow.play(distinct.values()), strict=True):
        ours = simulated(case)
        if show:
            print(case.name, cases.readable(real), flush=True)
        if "unplayable" in real:
            tally["cannot be played"] += 1
            print(f"NOT PLAYED {case.name}: {real['unplayable']}", flush=True)
        elif not (lines := list(differences(real, ours))):
            tally["are refused by both" if "refused" in real else "agree"] += 1
        elif "runs" in real and "runs" in ours and is_a_race_outcome(case, real):
            tally["end as another outcome of a race"] += 1
            print(f"RACE {case.name}", *lines[:2], sep="\n    ", flush=True)
        else:
            tally["differ"] += 1
            print(f"DIFFERS {case.name}", *lines, sep="\n    ", flush=True)
    print(f"{title}: {', '.join(f'{count} {how}' for how, count in tally.items()) or 'none'}.", flush=True)
    return not tally["differ"]


app()
