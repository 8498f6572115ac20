"""The states of a task instance and of a run, under Airflow's names."""

from collections.abc import Iterable
from enum import StrEnum


class State(StrEnum):
    NONE = "none"
    SCHEDULED = "scheduled"
    QUEUED = "queued"
    RUNNING = "running"
    SUCCESS = "success"
    FAILED = "failed"
    SKIPPED = "skipped"
    UPSTREAM_FAILED = "upstream_failed"
    UP_FOR_RETRY = "up_for_retry"
    UP_FOR_RESCHEDULE = "up_for_reschedule"
    DEFERRED = "deferred"
    REMOVED = "removed"


class RunState(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    SUCCESS = "success"
    FAILED = "failed"


FAILED_STATES = frozenset({State.FAILED, State.UPSTREAM_FAILED})
SUCCESS_STATES = frozenset({State.SUCCESS, State.SKIPPED})
FINISHED = FAILED_STATES | SUCCESS_STATES | {State.REMOVED}

# One state stands for all instances of a mapped task: the first of these that any of them has.
_SUMMARY_PRIORITY = (
    State.FAILED,
    State.UPSTREAM_FAILED,
    State.UP_FOR_RETRY,
    State.UP_FOR_RESCHEDULE,
    State.RUNNING,
    State.DEFERRED,
    State.QUEUED,
    State.SCHEDULED,
    State.NONE,
    State.SUCCESS,
    State.SKIPPED,
    State.REMOVED,
)


def summarise(states: Iterable[State]) -> State:
    return min(states, key=_SUMMARY_PRIORITY.index, default=State.NONE)
