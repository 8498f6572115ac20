"""The cases that are put to Airflow 2.11, and the comparisons that need it."""

from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from dagschool.errors import Refusal
from dagschool.loading.airflow_modules import OLD, OLD_VERSIONS
from dagschool.simulation import load_for
from tests.conformance import cases
from tests.conformance.generate import generate
from tests.conformance.timetables import random_schedule
from tests.review.old_dags import SCHEDULES, changes_of, edited, old_file

# When a DAG is looked at: overdue at first, and then across a clock change.
MOMENTS = [f"2026-03-{day}T09:07:00+00:00" for day in (10, 10, 11, 14, 27, 28, 29, 30, 31)]


def compare_edits(airflow):
    """A file with the edits that `upgrade` offers must be scheduled on both Airflows as the original is on 2.11."""
    differing = 0
    for arguments, kinds in SCHEDULES.items():
        with TemporaryDirectory() as folder:
            fixed = edited(source := old_file(arguments), changes_of(source, Path(folder)))
        today, fixed_on_2 = (
            airflow.ask("airflow2.timetables", source=each, moments=MOMENTS) for each in (source, fixed)
        )
        plain_on_3, fixed_on_3 = (airflow.ask("timetables", source=each, moments=MOMENTS) for each in (source, fixed))
        is_same = [all(each[key] == today[key] for key in today) for each in (fixed_on_2, fixed_on_3, plain_on_3)]
        if is_same != [True, True, not kinds]:
            differing += 1
            print("DIFFERS", arguments, is_same)
    print(f"Edits: {len(SCHEDULES) - differing} agree, {differing} differ.", flush=True)
    return not differing


def airflow2_cases(seeds):
    """Random DAGs, and each feature case that asks for one run."""
    for drawn in map(generate, seeds):
        yield cases.Case(drawn.name, drawn.source, {"airflow2": True, "logical_date": drawn.logical_date})
    for case in cases.feature_cases():
        if not case.scenario.keys() - {"airflow2", "dag", "logical_date", "variables", "warehouse"}:
            yield case._replace(scenario=case.scenario | {"airflow2": True})


def compare_old_imports(airflow):
    """What only Airflow 2 is said to have, it must have, and Airflow 3 must lack."""
    old = [f"from {module} import {name}" for module, (names, _) in OLD.items() for name in names]
    both = [
        f"from {module} import {name}"
        for module, names in OLD_VERSIONS.items()
        for name in names
        if module != "airflow.sdk"
    ]
    wrong = [f"FAILS ON AIRFLOW 2 {each}" for each in airflow.ask("airflow2.imports", statements=old + both)]
    wrong += [f"WORKS ON AIRFLOW 3 {each}" for each in set(old) - set(airflow.ask("imports", statements=old))]
    print(*sorted(wrong), f"Old imports: {len(old + both) - len(wrong)} agree, {len(wrong)} differ.", sep="\n")
    return not wrong


def compare_old_schedules(seeds, airflow):
    differing, questions = 0, [each for each in map(random_schedule, seeds) if "MultipleCron" not in each["source"]]
    for question in questions:
        if (real := airflow.ask("airflow2.timetables", **question)) != (ours := simulated_schedule(**question)):
            differing += 1
            print("DIFFERS", question["source"].splitlines()[-2], question["moments"], real, ours, sep="\n    ")
    print(f"Schedules on Airflow 2: {len(questions) - differing} agree, {differing} differ.", flush=True)
    return not differing


def simulated_schedule(source, moments, airflow2=True):
    """The same questions as in recorder/airflow2/timetables.py."""
    try:
        schedule = load_for(source, {"airflow2": airflow2}).pick().schedule
    except Refusal:
        return None
    moments, runs = [datetime.fromisoformat(moment) for moment in moments], []
    for moment in moments:
        if not (dates := schedule.next_run(runs[-1] if runs else None, moment)):
            break
        runs.append(dates)
    return {
        name: [[run.data_interval_start.isoformat(), run.data_interval_end.isoformat()] for run in found]
        for name, found in {"scheduled": runs, "manual": map(schedule.manual_run, moments)}.items()
    }
