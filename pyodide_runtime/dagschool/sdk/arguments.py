"""Checks the arguments of DAGs and operators. What Airflow refuses is refused, and so is what is not simulated."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from dagschool.errors import Refusal
from dagschool.sdk import guest

Class = TypeVar("Class", bound=type)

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


RENAMED_RULES = {"dummy": "always", "none_failed_or_skipped": "none_failed_min_one_success"}


def acceptable(given: dict[str, Any], known: Collection[str] | None = None) -> dict[str, Any]:
    """The arguments as they are, or mended if the file is loaded leniently."""
    if not guest.current().lenient:
        return given
    from dagschool.sdk.lenient.settings import mended

    return mended(given, known)


def check_arguments(owner: str, given: Mapping[str, Any], known: Collection[str]) -> None:
    for name, value in given.items():
        if name in NOT_SIMULATED:
            if value:
                go_without(f"{name}=")
        elif name in NOTED:
            if value:
                guest.current().note(NOTED[name])
        elif name not in known:
            raise TypeError(f"{owner} got an unexpected keyword argument {name!r}. {_advice(name, known)}".strip())


def go_without(what: str) -> None:
    """Refuse something that is not simulated or, if the file is loaded leniently, name it and go on."""
    if not guest.current().lenient:
        raise not_simulated(what)
    guest.current().note(f"Dagschool does not simulate {what}. The result leaves it out.", kind="not_simulated")


def not_simulated(what: str) -> Refusal:
    here = guest.current()
    here.refusal = Refusal(f"Dagschool does not simulate {what}, and will not guess its effect.", here.line())
    return here.refusal


def left_out(what: str) -> Any:
    """The value of something that is not simulated: a refusal or, if the file is loaded leniently, a stand-in."""
    go_without(what)
    from dagschool.sdk.lenient.unknown import Unknown

    return Unknown(what)


class _Lacking:
    def __init__(self, what: str) -> None:
        self._what = what

    def __get__(self, *_: object) -> Any:
        if not guest.guests:  # a tool is looking through the class
            return self
        return left_out(self._what)


def lacks(owner: str, names: str) -> Callable[[Class], Class]:
    """Names what Airflow's class has and this one has not. An AttributeError would fail a task that Airflow passes."""

    def mark(cls: Class) -> Class:
        for name in names.split():
            setattr(cls, name, _Lacking(f"{owner}.{name}"))
        return cls

    return mark


def _advice(name: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    if name in REMOVED:
        return f"It was removed in Airflow 3. {REMOVED[name]}"
    return "".join(f"Did you mean {match!r}?" for match in get_close_matches(name, known, n=1))
