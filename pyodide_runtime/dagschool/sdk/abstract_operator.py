"""What a plain task and a mapped one share: their settings, and how they join a DAG."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Any, ClassVar

from dagschool.engine.graph import Kind
from dagschool.engine.rules import RULES
from dagschool.sdk.arguments import ACCEPTED_WITH_NOTE, NOT_SIMULATED, check_arguments, check_types, with_new_names
from dagschool.sdk.dependencies import TaskNode, connect
from dagschool.sdk.enums import TriggerRule, WeightRule
from dagschool.sdk.environment import current
from dagschool.sdk.groups import TaskGroup, resolve_parents
from dagschool.sdk.ids import check_id
from dagschool.sdk.logging_mixin import LoggingMixin
from dagschool.sdk.params import ParamsDict
from dagschool.sdk.setup_teardown import TaskLike
from dagschool.sdk.unsupported import old_attributes, unsupported_attributes
from dagschool.sdk.xcom_arg import PlainXComArg, producers
from dagschool.versions import OLD_RULES


class Settings:
    """The keyword arguments that every operator takes, with their defaults."""

    trigger_rule: str = TriggerRule("all_success")
    retries: int = 0
    retry_delay: timedelta = timedelta(seconds=300)
    retry_exponential_backoff: float = 0
    max_retry_delay: timedelta | None = None
    retry_policy: Any = None
    execution_timeout: timedelta | None = None
    start_date: datetime | None = None
    end_date: datetime | None = None
    depends_on_past: bool = False
    ignore_first_depends_on_past: bool = False
    wait_for_downstream: bool = False
    pool: str = "default_pool"
    pool_slots: int = 1
    priority_weight: int = 1
    weight_rule: str = WeightRule.DOWNSTREAM
    max_active_tis_per_dag: int | None = None
    max_active_tis_per_dagrun: int | None = None
    do_xcom_push: bool = True
    multiple_outputs: bool = False
    render_template_as_native_obj: bool | None = None
    on_execute_callback: Any = ()
    on_success_callback: Any = ()
    on_failure_callback: Any = ()
    on_retry_callback: Any = ()
    on_skipped_callback: Any = ()
    inlets: Any = ()
    outlets: Any = ()
    # These change no run.
    owner: str = "airflow"
    email: object = None
    email_on_retry: bool = True
    email_on_failure: bool = True
    queue: str = "default"
    executor: str | None = None
    executor_config: object = None
    resources: object = None
    run_as_user: str | None = None
    map_index_template: str | None = None
    task_display_name: str | None = None
    logger_name: str | None = None
    allow_nested_operators: bool = True
    doc: str | None = None
    doc_md: str | None = None
    doc_json: str | None = None
    doc_yaml: str | None = None
    doc_rst: str | None = None


SETTINGS = frozenset({*Settings.__annotations__, *NOT_SIMULATED, *ACCEPTED_WITH_NOTE, "pre_execute", "post_execute"})
_LISTS = ("inlets", "outlets", *(name for name in SETTINGS if name.startswith("on_")))  # one may be given alone
COMMON_ARGUMENTS = SETTINGS | {"task_id", "dag", "task_group", "default_args", "params"}


def _each(kind: object, names: str) -> dict[str, object]:
    return dict.fromkeys(names.split(), kind)


SETTING_TYPES = {
    **_each(bool, "depends_on_past ignore_first_depends_on_past wait_for_downstream do_xcom_push multiple_outputs"),
    **_each(bool, "email_on_retry email_on_failure allow_nested_operators"),
    **_each(int, "priority_weight pool_slots max_active_tis_per_dag max_active_tis_per_dagrun"),
    **_each(str, "queue pool trigger_rule run_as_user map_index_template executor task_display_name logger_name"),
    **_each(str, "doc doc_md doc_json doc_yaml doc_rst"),
    **_each(datetime, "start_date end_date"),
    **_each(int | float | timedelta, "retry_delay max_retry_delay"),
    "execution_timeout": timedelta,
    "email": str | Sequence,
}


def _rule(name: str) -> object:
    version, renamed = current().version, OLD_RULES.get(name)
    if renamed and version.old_spellings:
        return TriggerRule(renamed)
    if name not in RULES or name in version.lacks:
        known = ", ".join(rule for rule in RULES if rule not in version.lacks)
        advice = f"Airflow 3 calls it {renamed!r}." if renamed else f"Choose from {known}."
        raise ValueError(f"There is no trigger_rule {getattr(name, 'value', name)!r}. {advice}")
    return TriggerRule(name)


def as_timedelta(length: float | timedelta) -> timedelta:
    return length if isinstance(length, timedelta) else timedelta(seconds=length)


def _retries(count: Any) -> int:
    try:
        return int(count)
    except (TypeError, ValueError):
        raise TypeError(f"retries must be a whole number, and not {count!r}.") from None


def _weight_rule(name: Any) -> str:
    if name not in list(WeightRule):
        raise ValueError(f"There is no weight_rule {name!r}. Choose from {', '.join(WeightRule)}.")
    return WeightRule(name)


def _executor(name: str) -> str:
    if name.rpartition(".")[2] != (default := current().version.executor):
        current().policy.reject(ValueError(f"The executor {name!r} is not available: the default is {default} alone"))
    return name


def _slots(count: int) -> int:
    if count < 1:
        raise ValueError("pool_slots must be 1 or more.")
    return count


_CONVERTERS: dict[str, Callable[[Any], object]] = {
    "trigger_rule": _rule,
    "retries": _retries,
    "retry_delay": as_timedelta,
    "max_retry_delay": as_timedelta,
    "pool_slots": _slots,
    "weight_rule": _weight_rule,
    "executor": _executor,
}


def inherited_defaults(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The `default_args` that reach a new task: the DAG's, then its group's, then its own."""
    dag, group = resolve_parents(arguments.get("dag"), arguments.get("task_group"))
    return {**(dag.default_args if dag else {}), **(group.default_args if group else {})} | (
        arguments.get("default_args") or {}
    )


@lru_cache(maxsize=256)  # Each load of a file makes new functions.
def parameters_of(function: Callable[..., object]) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(function).parameters


def takes_any_keyword(parameters: Mapping[str, inspect.Parameter]) -> bool:
    return any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())


@unsupported_attributes(
    "task",
    """deserialization_allowed_class_fields dry_run expand_start_trigger_args get_closest_mapped_task_group
    get_needs_expansion get_serialized_fields get_template_env get_upstreams_follow_setups get_upstreams_only_setups
    get_upstreams_only_setups_and_teardowns has_on_execute_callback has_on_failure_callback has_on_retry_callback
    has_on_skipped_callback has_on_success_callback has_retry_policy inherits_from_empty_operator
    inherits_from_skipmixin is_async is_stub iter_mapped_dependants iter_mapped_task_groups prepare_for_execution
    overwrite_rtif_after_execution prepare_template resolve_template_files returns_dag_result
    serialize_for_task_group start_from_trigger start_trigger_args task_concurrency unmap add_inlets add_outlets
    default_args render_template_fields wait_for_past_depends_before_skipping""",
)
@old_attributes(
    "task",
    """HIDE_ATTRS_FROM_UI clear deps expand_mapped_task expand_start_from_trigger extra_links get_extra_links
    get_inlet_defs get_mapped_ti_count get_outlet_defs get_parse_time_mapped_ti_count get_task_instances
    global_operator_extra_link_dict logger operator_extra_link_dict priority_weight_total run
    set_xcomargs_dependencies supports_lineage""",
    sla=None,
    subdag=None,
)
class AbstractOperator(Settings, TaskNode, TaskLike, LoggingMixin):
    template_fields: Collection[str] = ()
    template_ext: Sequence[str] = ()
    template_fields_renderers: ClassVar[dict[str, str]] = {}
    operator_extra_links = shallow_copy_attrs = ()
    ui_color, ui_fgcolor = "#fff", "#000"
    task_kind: ClassVar[Kind] = "task"
    stand_in_behavior: str = ""  # what is left out, if this operator only stands in for the real one
    decorated_type: str = ""  # the name of the class that a decorator makes in Airflow
    takes_any_argument: ClassVar[bool] = False
    task_group: TaskGroup | None
    sla: timedelta | None

    def __init__(
        self,
        *,
        task_id: str,
        dag: Any = None,
        task_group: TaskGroup | None = None,
        default_args: Mapping[str, Any] | None = None,
        params: Mapping[str, Any] | None = None,
        **settings: Any,
    ) -> None:
        here = current()
        if default_args or params:
            given = here.policy.arguments({"default_args": default_args, "params": params})
            check_types(given, dict.fromkeys(given, Mapping))
            default_args, params = given.get("default_args"), given.get("params")
        defaults = inherited_defaults({"dag": dag, "task_group": task_group, "default_args": default_args})
        inherited = {name: value for name, value in with_new_names(defaults).items() if name in SETTINGS}
        settings = here.policy.arguments(inherited | with_new_names(settings), SETTINGS)
        check_arguments(type(self).__name__, settings, SETTINGS)
        for name in ("start_date", "end_date") if here.version.ignores_bad_task_dates else ():
            if not isinstance(settings.get(name), datetime):
                settings.pop(name, None)
        check_types(settings, {**SETTING_TYPES, **here.version.setting_types})
        self.pre_execute_hook = settings.pop("pre_execute", None)
        self.post_execute_hook = settings.pop("post_execute", None)
        if not here.version.has_slas:
            settings.pop("sla", None)
        for name, value in settings.items():
            if value is not None:
                setattr(self, name, _CONVERTERS[name](value) if name in _CONVERTERS else value)
        dag, self.task_group = resolve_parents(dag, task_group)
        self.task_id = check_id("task_id", self.task_group.child_id(task_id) if self.task_group else task_id)
        self.task_display_name = self.task_display_name or self.task_id
        for name in _LISTS:
            given = getattr(self, name)
            setattr(self, name, list(given) if isinstance(given, (list, tuple, set)) else [given])
        self.executor_config = self.executor_config or {}
        self.params = ParamsDict(dag and dag.params, params, defaults.get("params"))
        self.upstream_task_ids: set[str] = set()
        self.downstream_task_ids: set[str] = set()
        self.location = here.location()
        if dag and not here.ti:  # an operator made inside a running task joins no graph
            dag.add_task(self)
            if here.open_scopes and here.open_scopes[-1].is_collecting:
                here.open_scopes[-1].add_task(self)

    def follow_outputs(self) -> None:
        """Set it downstream of each task whose output is in one of its template fields."""
        if found := producers([value for field in self.template_fields if (value := getattr(self, field, None))]):
            connect(found, self)

    def __repr__(self) -> str:
        return f"<Task({self.task_type}): {self.task_id}>"

    @property
    def operator_class(self) -> type[AbstractOperator]:
        return type(self)

    @property
    def arguments(self) -> Mapping[str, Any]:
        """What it was given, by name."""
        return vars(self)

    @property
    def task_type(self) -> str:
        return self.decorated_type or self.operator_class.__name__

    @property
    def operator_name(self) -> str:
        return getattr(self, "custom_operator_name", self.task_type)

    @property
    def label(self) -> str:
        if self.task_display_name and self.task_display_name != self.task_id:
            return self.task_display_name
        return self.task_id.removeprefix(self.task_group.prefix if self.task_group else "")

    @property
    def node_id(self) -> str:
        return self.task_id

    @property
    def output(self) -> PlainXComArg:
        return PlainXComArg(self)
