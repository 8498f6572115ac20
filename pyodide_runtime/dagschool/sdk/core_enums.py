"""The enumerations outside `airflow.sdk`. They equal those inside it, but print as their values."""

from enum import StrEnum
from typing import Any

from dagschool.engine.states import FAILED_STATES, FINISHED, SUCCESS_STATES
from dagschool.sdk import enums
from dagschool.sdk.unsupported import old_attributes, unsupported_attributes


def _plain(twin: Any) -> Any:
    return StrEnum(twin.__name__, {member.name: member.value for member in twin})


def _old_member(enumeration: Any, name: str) -> Any:
    """It prints like a member, and is not listed among them."""
    return getattr(StrEnum(enumeration.__name__, name), name)


TaskInstanceState, DagRunState = _plain(enums.TaskInstanceState), _plain(enums.DagRunState)
TriggerRule, WeightRule, DagRunType = map(_plain, (enums.TriggerRule, enums.WeightRule, enums.DagRunType))
_SHUTDOWN = _old_member(TaskInstanceState, "SHUTDOWN")
_DATASET_TRIGGERED = _old_member(DagRunType, "DATASET_TRIGGERED")
old_attributes("TaskInstanceState", SHUTDOWN=_SHUTDOWN)(TaskInstanceState)
old_attributes("DagRunType", DATASET_TRIGGERED=_DATASET_TRIGGERED)(DagRunType)


@unsupported_attributes("State", "adoptable_states color color_fg dag_states state_color task_states")
@old_attributes("State", SHUTDOWN=_SHUTDOWN, terminating_states=frozenset({_SHUTDOWN, TaskInstanceState.RESTARTING}))
class State:
    NONE = None
    finished = frozenset(map(TaskInstanceState, FINISHED))
    unfinished = frozenset({None, *TaskInstanceState}) - finished
    failed_states = frozenset(map(TaskInstanceState, FAILED_STATES))
    success_states = frozenset(map(TaskInstanceState, SUCCESS_STATES))
    finished_dr_states = frozenset({DagRunState.SUCCESS, DagRunState.FAILED})
    unfinished_dr_states = frozenset(DagRunState) - finished_dr_states


for _state in TaskInstanceState:
    setattr(State, _state.name, _state)
