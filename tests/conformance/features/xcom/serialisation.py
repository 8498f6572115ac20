"""What survives the trip from one task to the next."""

import uuid
from collections import Counter, OrderedDict, defaultdict, namedtuple
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from enum import Enum
from pathlib import Path

import pendulum
from airflow.sdk import DAG, task

SCENARIOS = {"first run": {}, "on Airflow 2": {"airflow2": True}}


@dataclass
class Order:
    id: int
    total: float


class Colour(Enum):
    RED = "red"


VALUES = {
    "int_keys": lambda: {1: "a", 2.5: "b", None: "c", False: "d"},
    "tuple": lambda: (1, (2, 3)),
    "set": lambda: {3},
    "frozenset": lambda: frozenset({3}),
    "bytes": lambda: b"raw",
    "aware": lambda: datetime(2026, 3, 1, 6, tzinfo=UTC),
    "naive": lambda: datetime(2026, 3, 1, 6),
    "pendulum": lambda: pendulum.datetime(2026, 3, 1, tz="Europe/Berlin"),
    "date": lambda: date(2026, 3, 1),
    "timedelta": lambda: timedelta(hours=1),
    "decimal": lambda: Decimal("1.10"),
    "uuid": lambda: uuid.UUID(int=5),
    "dataclass": lambda: Order(1, 9.5),
    "enum": lambda: Colour.RED,
    "object": lambda: object(),
    "range": lambda: range(3),
    "generator": lambda: (n for n in [1]),
    "path": lambda: Path("sales.csv"),
    "counter": lambda: Counter("aab"),
    "ordered": lambda: OrderedDict(b=1, a=2),
    "defaultdict": lambda: defaultdict(list, a=[1]),
    "namedtuple": lambda: namedtuple("Point", "x y")(1, 2),
    "dict_keys": lambda: {"a": 1}.keys(),
    "falsy": lambda: [0, "", [], {}, False, None],
    "nan": lambda: float("nan"),
}
with DAG("serialisation", start_date=datetime(2026, 3, 1)):

    @task
    def receive(value):
        print(type(value).__name__, value)

    for name, make in VALUES.items():
        receive.override(task_id=f"receive_{name}")(task(make, task_id=name)())
