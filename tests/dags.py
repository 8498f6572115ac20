"""Small DAG files for tests, written by hand or drawn at random."""

from textwrap import dedent, indent

from hypothesis import strategies as st

from dagschool.engine.rules import RULES

HEADER = """\
import time
from datetime import datetime, timedelta

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import DAG, CronDataIntervalTimetable, TaskGroup, Variable, chain, task
from airflow.sdk.exceptions import AirflowSkipException


def ok(name, value=1, **options):
    return task(task_id=name, **options)(lambda: value)()


def bad(name, error=ValueError, **options):
    @task(task_id=name, **options)
    def body():
        raise error("on purpose")

    return body()


def skip(name, **options):
    return bad(name, AirflowSkipException, **options)


def branch(name, choice=None, **options):
    return task.branch(task_id=name, **options)(lambda: choice)()


def stop(name, **options):
    return task.short_circuit(task_id=name, **options)(lambda: False)()


"""


def dag_file(body, arguments=""):
    opening = f'with DAG("test", start_date=datetime(2026, 3, 1), {arguments}):\n'
    return HEADER + opening + indent(dedent(body).strip(), "    ") + "\n"


def states(run):
    return {task_id: run.state_of(task_id) for task_id in run.instances}


@st.composite
def random_dags(draw, most_tasks=6):
    count = draw(st.integers(2, most_tasks))
    parents = [draw(st.sets(st.integers(0, number - 1), max_size=3)) if number else set() for number in range(count)]
    lines = []
    for number in range(count):
        kind = draw(st.sampled_from(["ok", "ok", "bad", "skip", "branch", "stop"]))
        options = [f'"t{number}"']
        if kind == "branch":
            children = [f"t{child}" for child in range(count) if number in parents[child]]
            options.append(repr(draw(st.sampled_from([*children, None]))))
        options.append(f"trigger_rule={draw(st.sampled_from(['all_success'] * 6 + list(RULES)))!r}")
        if kind == "bad" and draw(st.booleans()):
            options.append("retries=1")
        lines.append(f"t{number} = {kind}({', '.join(options)})")
        lines += [f"t{parent} >> t{number}" for parent in sorted(parents[number])]
    return dag_file("\n".join(lines))
