"""Checks the arguments of DAGs and operators. What Airflow refuses is refused, and so is what is not simulated."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from dagschool.sdk.environment import current
from dagschool.sdk.unsupported import unsupported
from dagschool.sdk.virtual_time import pendulum
from dagschool.versions import OLD_ARGUMENTS

# These would change what runs or when, and are not simulated.
NOT_SIMULATED = frozenset({"wait_for_past_depends_before_skipping"})
# Accepted, with something that the reader should know.
ACCEPTED_WITH_NOTE = frozenset({"sla", "sla_miss_callback", "deadline"})
_KINDS: dict[object, str] = {
    bool: "True or False",
    int: "a whole number",
    int | float: "a number",
    str: "a string",
    str | Sequence: "a string or a list",
    list: "a list",
    dict: "a dict",
    Mapping: "a dict",
    datetime: "a datetime, such as datetime(2026, 3, 1)",
    timedelta: "a timedelta, such as timedelta(minutes=5)",
    int | float | timedelta: "a timedelta or a number of seconds",
}


def with_new_names(given: dict[str, Any]) -> dict[str, Any]:
    """The arguments under Airflow 3's names, which the look-alike uses, if the version takes the old ones."""
    here = current()
    if here.version.old_spellings and (old := [name for name in given if name in OLD_ARGUMENTS]):
        given = dict(given)
        for name in old:
            value = given.pop(name)
            here.old_arguments.setdefault((name, here.location()))
            if (new := OLD_ARGUMENTS[name]) == "schedule" and new in given:
                raise ValueError("Give only one of schedule, schedule_interval and timetable.")
            given |= {new: value} if new else {}
    return given


def check_arguments(owner: str, given: Mapping[str, Any], known: Collection[str]) -> None:
    version = current().version
    for name, value in given.items():
        if name in version.lacks or (
            name not in known and name not in ACCEPTED_WITH_NOTE and name not in NOT_SIMULATED
        ):
            raise TypeError(f"{owner} got an unexpected keyword argument {name!r}. {_advice(name, known)}".strip())
        if name in NOT_SIMULATED and value:
            unsupported(f"{name}=")
        elif name == "deadline" and value:
            current().note("Deadline alerts are not simulated. They change no state.")
        elif name in ACCEPTED_WITH_NOTE and value:
            gone = f"Airflow 3 has no SLAs, so {name}= does nothing."
            current().note("SLA misses are not simulated. They change no state." if version.has_slas else gone)


def rename_advice(old_argument: str) -> str:
    new = OLD_ARGUMENTS[old_argument]
    return f"Write {new}= instead." if new else "Delete it."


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

    if name in OLD_ARGUMENTS:
        return f"It was removed in Airflow 3. {rename_advice(name)}"
    if name in current().version.lacks | current().version.later_spellings:
        return "It came with Airflow 3."
    return "".join(f"Did you mean {match!r}?" for match in get_close_matches(name, known, n=1))
