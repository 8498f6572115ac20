"""State of every kind stays in the try that changed it."""

import functools
import itertools
import os
import threading
from collections import deque
from dataclasses import dataclass, field
from datetime import datetime
from io import StringIO
from random import Random

from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG, BaseOperator, task

numbers, letters, dice, lock = itertools.count(), (letter for letter in "abc"), Random(7), threading.Lock()
waiting, buffer, report, pokes = deque(), bytearray(), StringIO(), []
add = waiting.append


class Settings:
    batch = 0

    @classmethod
    def next_batch(cls):
        cls.batch += 1
        return cls.batch


@dataclass(slots=True)
class Totals:
    rows: list = field(default_factory=list)


totals = Totals()


@functools.cache
def first_caller(name):
    return os.environ["AIRFLOW_CTX_TASK_ID"]


def calls(seen=[]):  # noqa: B006
    seen.append(1)
    calls.count = getattr(calls, "count", 0) + 1
    return [len(seen), calls.count]


class Collect(BaseOperator):
    def __init__(self, *, into, **kwargs):
        super().__init__(**kwargs)
        self.into = into

    def execute(self, context):
        self.into.append(1)
        return len(self.into)


CHANGES = {
    "counter": lambda: next(numbers),
    "generator": lambda: next(letters),
    "random": lambda: dice.randrange(1000),
    "lock": lambda: lock.acquire(blocking=False),
    "bound_method": lambda: add(1) or len(add.__self__),
    "bytes": lambda: buffer.extend(b"x") or len(buffer),
    "stream": lambda: report.write("x") and report.getvalue(),
    "class": lambda: Settings.next_batch(),
    "slots": lambda: totals.rows.append(1) or len(totals.rows),
    "cache": lambda: first_caller("x"),
    "function": lambda: calls(),
}

with DAG("own_process_state", start_date=datetime(2026, 3, 1), max_active_tasks=32):
    for name, change in CHANGES.items():
        task(change, task_id=f"{name}_first")() >> task(change, task_id=f"{name}_second")()
    shared = deque()
    Collect(task_id="collect_first", into=shared) >> Collect(task_id="collect_second", into=shared)
    PythonSensor(task_id="poking", python_callable=lambda: pokes.append(1) or len(pokes) == 3)
    task(lambda: None, task_id="wait")() >> task(lambda: len(pokes), task_id="meanwhile")()
