"""Mistakes that stop a file from importing, and near misses that do not."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pendulum
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.python import PythonOperator
from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, Asset, CronDataIntervalTimetable, Param, TaskGroup, Variable, chain, task, task_group
from airflow.sdk import teardown as mark_teardown


def empty(name="a", **options):
    return EmptyOperator(task_id=name, **options)


@task
def work(value=None):
    return value


@task
def needs(value):
    return value


def cycle():
    first = empty()
    first >> empty("b") >> first


def own_parent():
    first = empty()
    first >> first


def group_named_like_a_task():
    empty()
    TaskGroup("a")


def rule_below_a_setup():
    empty().as_setup() >> empty("b", trigger_rule="all_done")


def mapped_in_a_mapped_group():
    task_group(group_id="group")(lambda items: work.expand(value=items)).expand(items=[[1]])


def group_in_a_mapped_group():
    inner = task_group(group_id="inner")(lambda item: work(item))
    task_group(group_id="outer")(lambda items: inner.expand(item=items)).expand(items=[[1]])


def unpacked_output():
    _first, _second = work()


def positional_after_context():
    task(lambda ds, table: table, task_id="a")(table="sales")


def mapped_teardown():
    PythonOperator.partial(task_id="a", python_callable=print).expand(op_args=[[1]]).as_teardown()


def unknown_default_in_a_mapped_task():
    work.override(default_args={"other": 1}).expand(value=[1])


VARIANTS = {
    "cycle": cycle,
    "own parent": own_parent,
    "duplicate id": lambda: [empty(), empty()],
    "group named like a task": group_named_like_a_task,
    "duplicate group": lambda: [TaskGroup("g"), TaskGroup("g")],
    "space in an id": lambda: empty("load sales"),
    "dot in a group id": lambda: TaskGroup("a.b"),
    "accent in an id": lambda: empty("café"),
    "lambda with no id": lambda: task(lambda: 1)(),
    "unknown argument": lambda: empty(retrys=2),
    "unknown rule": lambda: empty(trigger_rule="dummy"),
    "rule in capitals": lambda: empty(trigger_rule="ALL_DONE"),
    "provide_context": lambda: PythonOperator(task_id="a", python_callable=print, provide_context=True),
    "called callable": lambda: PythonOperator(task_id="a", python_callable=None),
    "list to list": lambda: [empty()] >> [empty("b")],
    "uncalled task": lambda: empty() >> work,
    "missing argument": lambda: needs(),
    "extra argument": lambda: needs(1, 2),
    "unpacked output": unpacked_output,
    "output indexed by number": lambda: work()[0],
    "timeout in seconds": lambda: empty(execution_timeout=30),
    "negative retries": lambda: empty(retries=-1),
    "rule below a setup": rule_below_a_setup,
    "mapped in a mapped group": mapped_in_a_mapped_group,
    "group in a mapped group": group_in_a_mapped_group,
    "expand over text": lambda: work.expand(value="abc"),
    "expand over a range": lambda: work.expand(value=range(2)),
    "expand over a set": lambda: work.expand(value={1}),
    "expand over a key": lambda: work.expand(value=work()["k"]),
    "expand an unknown name": lambda: work.expand(other=[1]),
    "expand with nothing": lambda: work.expand(),
    "expand what is fixed": lambda: work.partial(value=1).expand(value=[1]),
    "expand retries": lambda: PythonOperator.partial(task_id="a", python_callable=print).expand(retries=[1]),
    "expand_kwargs over numbers": lambda: work.expand_kwargs([1]),
    "mapped with an argument missing": lambda: task(lambda a, b: a, task_id="a").expand(a=[1]),
    "uneven chain": lambda: chain([empty(), empty("b")], [empty("c")]),
    "unknown sensor mode": lambda: PythonSensor(task_id="a", python_callable=bool, mode="wait"),
    "context name with a default": lambda: task(lambda ds="today": ds, task_id="a")(),
    "positional after context": positional_after_context,
    "mapped teardown": mapped_teardown,
    "teardown with a rule": lambda: mark_teardown(work.override(trigger_rule="all_done"))(),
    "unknown default in a mapped task": unknown_default_in_a_mapped_task,
    "unknown weight rule": lambda: empty(weight_rule="heavy"),
    "priority as text": lambda: empty(priority_weight="1"),
    "no tasks": lambda: None,
    "ignore_first_depends_on_past": lambda: empty(depends_on_past=True, ignore_first_depends_on_past=True),
    "schedule_interval": {"schedule_interval": "@daily"},
    "bad cron": {"schedule": "61 * * * *"},
    "four cron fields": {"schedule": "0 6 * *"},
    "six cron fields": {"schedule": "0 6 * * * 30"},
    "@midnight": {"schedule": "@midnight"},
    "@annually": {"schedule": "@annually"},
    "preset in capitals": {"schedule": "@Daily"},
    "None as text": {"schedule": "None"},
    "negative delta": {"schedule": timedelta(days=-1)},
    "schedule as a number": {"schedule": 3600},
    "catchup with no start": {"schedule": "@daily", "catchup": True, "start_date": None},
    "no start": {"schedule": "0 6 * * *", "start_date": None},
    "start as a date": {"start_date": date(2026, 3, 1)},
    "start as text": {"schedule": "@daily", "start_date": None, "default_args": {"start_date": "2026-03-01"}},
    "required param with a schedule": {"schedule": "@daily", "params": {"n": Param(type="integer")}},
    "bad default for a param": {"params": {"n": Param("x", type="integer")}},
    "param that is not JSON": {"params": {"day": date(2026, 3, 1)}},
    "tags as text": {"tags": "sales"},
    "concurrency": {"concurrency": 2},
    "fail_fast with a rule": {"fail_fast": True, "default_args": {"trigger_rule": "all_done"}},
    "continuous with many runs": {"schedule": "@continuous"},
    "asset": {"schedule": [Asset("sales")]},
    "timetable with a ZoneInfo": {"schedule": CronDataIntervalTimetable("@daily", ZoneInfo("Europe/Berlin"))},
    "timetable with datetime.UTC": {"schedule": CronDataIntervalTimetable("@daily", UTC)},
    "timetable with a pendulum zone": {"schedule": CronDataIntervalTimetable("@daily", pendulum.FixedTimezone(3600))},
    "cron in a list": {"schedule": ["@daily"]},
}
variant = VARIANTS[Variable.get("variant")]
header, body = ({}, variant) if callable(variant) else (variant, empty)
with DAG("mistakes", **{"start_date": datetime(2026, 3, 1), **header}):
    body()
