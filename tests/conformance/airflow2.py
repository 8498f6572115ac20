"""The cases that are put to Airflow 2.11, and the comparisons that need it."""

import re
from collections import Counter
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from dagschool.errors import Refusal
from dagschool.loading.airflow_modules import OLD, OLD_VERSIONS
from dagschool.simulation import load_for
from dagschool.versions import OLD_ATTRIBUTES, OLD_CONTEXT_KEYS
from tests.conformance import cases
from tests.conformance.generate import generate
from tests.conformance.timetables import random_schedule
from tests.review.old_dags import SCHEDULES, changes_of, edited, old_file

# When a DAG is looked at: overdue at first, and then across a clock change.
MOMENTS = [f"2026-03-{day}T09:07:00+00:00" for day in (10, 10, 11, 14, 27, 28, 29, 30, 31)]

# Feature cases that are not put to Airflow 2, as they show a rare difference. docs/reference/agreement.md lists them.
KNOWN_DIFFERENCES = {
    "authoring/repeated_ids: first run": "@task cannot decorate a task",
    "inside/plain_python: dated": "the context is no dict",
    "refusals/argument_types: max_active_runs as None": "it is refused",
    "refusals/argument_types: param with a bad date-time": "it is refused",
    "styles/default_args: first run": "op_kwargs in default_args reaches a mapped @task, which is refused here",
}
# These depend on the time within a run, and the recorder for Airflow 2 runs one try after another on a stopped clock.
TIMED = ("retries/execution_timeout", "sensors/modes", "sensors/own", "sensors/timeout_across_retries", "xcom/pull")
PROBE = """\
from datetime import datetime
from airflow.sdk import DAG, task
with DAG("probe", schedule="@daily", start_date=datetime(2026, 3, 1), catchup=True):
    @task
    def missing(**context):
        def has(owner, *attributes):
            found = context.get(owner, missing)
            for attribute in attributes:
                found = getattr(found, attribute, missing)
            return found is not missing
        return [name for name in {names!r} if not has(*name.split("."))]
    missing()
"""


def compare_advice(airflow):
    """What `upgrade` says is gone must be on Airflow 2 alone, and what it says to write must be on Airflow 3."""
    advice = OLD_CONTEXT_KEYS | OLD_ATTRIBUTES
    new = sorted(
        {name for text in advice.values() for name in re.findall(r"(?:Write|Use|with) ([a-z]+[_.][\w.]*\w)", text)}
    )
    source = PROBE.format(names=[*advice, *new])
    runs = (airflow.ask(topic, source=source, scenario={})["runs"] for topic in ("airflow2.scenarios", "scenarios"))
    not_on_2, not_on_3 = ({*next(iter(each.values()))["xcom"]["missing return_value"]} for each in runs)
    wrong = sorted((not_on_2 & advice.keys()) | (not_on_3 ^ advice.keys()))
    print(*(f"DIFFERS {name}\n" for name in wrong), sep="", end="")
    print(f"Advice: {len(advice) + len(new) - len(wrong)} names agree, {len(wrong)} differ.", flush=True)
    return not wrong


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
        if case.name in KNOWN_DIFFERENCES:
            print(f"LEFT OUT {case.name}: on Airflow 2, {KNOWN_DIFFERENCES[case.name]}.")
        elif case.name.partition(":")[0] in TIMED:
            print(f"LEFT OUT {case.name}: the recorder does not keep the true time within a run.")
        elif not case.scenario.keys() - {"airflow2", "dag", "logical_date", "variables", "warehouse"}:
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
    tally = Counter(agree=0, differ=0)
    questions = [each for each in map(random_schedule, seeds) if "MultipleCron" not in each["source"]]
    for question in questions:
        real, ours = airflow.ask("airflow2.timetables", **question), simulated_schedule(**question)
        how = "cannot be played" if "unplayable" in (real or ()) else "agree" if real == ours else "differ"
        tally[how] += 1
        if how != "agree":
            print(how.upper(), question["source"].splitlines()[-2], question["moments"], real, ours, sep="\n    ")
    print(f"Schedules on Airflow 2: {', '.join(f'{count} {how}' for how, count in tally.items())}.", flush=True)
    return not tally["differ"]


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
