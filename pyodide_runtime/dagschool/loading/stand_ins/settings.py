"""Makes the arguments of a DAG or a task acceptable, and notes each change."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from dagschool.loading.stand_ins.unknown import TEXT_PREFIX, Unknown, UnknownBase
from dagschool.protocol.dags import NoteKind
from dagschool.schedules import Timetable
from dagschool.sdk.arguments import ACCEPTED_WITH_NOTE, NOT_SIMULATED
from dagschool.sdk.enums import WeightRule
from dagschool.sdk.environment import current
from dagschool.sdk.params import Param
from dagschool.versions import OLD_ARGUMENTS

# These need a real value. Without one they keep their default.
_AFFECT_SCHEDULING = frozenset(
    """schedule start_date end_date catchup fail_fast dagrun_timeout max_active_runs max_active_tasks trigger_rule
    retries retry_delay retry_exponential_backoff max_retry_delay execution_timeout depends_on_past wait_for_downstream
    pool pool_slots priority_weight weight_rule max_active_tis_per_dag max_active_tis_per_dagrun poke_interval timeout
    mode soft_fail op_args op_kwargs default_args params template_searchpath task_group dag""".split()  # noqa: SIM905
)


def usable_arguments(given: Mapping[str, Any], known: Collection[str] | None = None) -> dict[str, Any]:
    """With `known`, an argument that is not among them is left out too."""
    note = current().note
    kept: dict[str, Any] = {}
    for name, value in given.items():
        if name in _AFFECT_SCHEDULING and (missing := _missing(value, within=name == "schedule")):
            kind: NoteKind = "shape" if name in ("trigger_rule", "default_args", "task_group") else "not_simulated"
            instead = "the DAG is taken to have none" if name == "schedule" else "it keeps its default"
            note(f"{name}= comes from {missing}, which is not here, so {instead}.", kind=kind)
            kept |= {name: None} if name == "schedule" else {}
        elif known is not None and name not in {*known, *ACCEPTED_WITH_NOTE, *NOT_SIMULATED, *OLD_ARGUMENTS}:
            note(
                f"{name}= is not known, and is left out. If Airflow lacks it too, it refuses the file.",
                kind="not_simulated",
            )
        elif name == "weight_rule" and value is not None and value not in list(WeightRule):
            note("weight_rule= names a custom strategy, so it keeps its default.", kind="not_simulated")
        else:
            kept[name] = usable_arguments(value) if name == "default_args" and isinstance(value, Mapping) else value
    for param in params.values() if isinstance(params := kept.get("params"), Mapping) else ():
        if isinstance(param, Param) and any(
            isinstance(each, Unknown) for each in (param.value, *param.schema.values())
        ):
            param.schema = {}  # a stand-in can neither meet a schema nor be one
    return kept


def _missing(value: object, within: bool) -> str | None:
    for item in value if within and isinstance(value, list | tuple) else [value]:
        if isinstance(item, Unknown | UnknownBase):
            return item._name
        if isinstance(item, Timetable) and not type(item).__module__.startswith("dagschool."):
            return f"the plugin's timetable {type(item).__name__}"
        if isinstance(item, str) and (part := re.search(rf"{TEXT_PREFIX}(\w+)", item)):
            return part[1]
    return None
