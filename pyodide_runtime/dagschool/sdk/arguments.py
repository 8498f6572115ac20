"""Checks the arguments of DAGs and operators. What Airflow refuses is refused, and so is what is not simulated."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from dagschool.sdk.environment import current
from dagschool.sdk.unsupported import unsupported
from dagschool.sdk.virtual_time import pendulum

# Gone in Airflow 3, and what to write instead.
REMOVED = {
    "schedule_interval": "Write schedule= instead. A cron string there gives an interval of zero width.",
    "timetable": "Pass the timetable as schedule= instead.",
    "concurrency": "Write max_active_tasks= instead.",
    "fail_stop": "Write fail_fast= instead.",
    "default_view": "Delete it.",
    "orientation": "Delete it.",
    "provide_context": "Delete it: the context is always provided.",
    "task_concurrency": "Write max_active_tis_per_dag= instead.",
}
# These would change what runs or when, and are not simulated.
NOT_SIMULATED = frozenset({"wait_for_past_depends_before_skipping"})
# Accepted, with something that the reader should know.
NOTED = {
    "sla": "Airflow 3 has no SLAs, so sla= does nothing.",
    "sla_miss_callback": "Airflow 3 has no SLAs, so sla_miss_callback= is never called.",
    "deadline": "Deadline alerts are not simulated. They change no state.",
}


_KINDS: dict[object, str] = {
    bool: "True or False",
    int: "a whole number",
    int | float: "a number",
    str: "a string",
    str | Sequence: "a string or a list",
    dict: "a dict",
    Mapping: "a dict",
    datetime: "a datetime, such as datetime(2026, 3, 1)",
    timedelta: "a timedelta, such as timedelta(minutes=5)",
    int | float | timedelta: "a timedelta or a number of seconds",
}
RENAMED_RULES = {"dummy": "always", "none_failed_or_skipped": "none_failed_min_one_success"}


def check_arguments(owner: str, given: Mapping[str, Any], known: Collection[str]) -> None:
    for name, value in given.items():
        if name in NOT_SIMULATED:
            if value:
                unsupported(f"{name}=")
        elif name in NOTED:
            if value:
                current().note(NOTED[name])
        elif name not in known:
            raise TypeError(f"{owner} got an unexpected keyword argument {name!r}. {_advice(name, known)}".strip())


def check_types(given: Mapping[str, Any], expected: Mapping[str, Any]) -> None:
    """None stands for the default."""
    for name, value in given.items():
        if value is not None and not isinstance(value, expected.get(name, object)):
            raise TypeError(f"{name} must be {_KINDS[expected[name]]}, and not {value!r}.")


def as_datetime(name: str, value: Any) -> datetime | None:
    """In a DAG's `default_args`, a date may be given as text."""
    if isinstance(value, str):
        return pendulum().parse(value, strict=False)  # type: ignore[no-any-return]
    check_types({name: value}, {name: datetime})
    return value  # type: ignore[no-any-return]


def _advice(name: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    if name in REMOVED:
        return f"It was removed in Airflow 3. {REMOVED[name]}"
    return "".join(f"Did you mean {match!r}?" for match in get_close_matches(name, known, n=1))
