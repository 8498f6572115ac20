"""`BaseOperator`: one task's settings, and its place in the graph."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache, wraps
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn

from dagschool.engine.graph import Kind, reach
from dagschool.engine.rules import RULES
from dagschool.sdk import guest
from dagschool.sdk.arguments import (
    NOT_SIMULATED,
    NOTED,
    RENAMED_RULES,
    acceptable,
    check_arguments,
    lacks,
    not_simulated,
)
from dagschool.sdk.dag import DAG, as_moment
from dagschool.sdk.deployment import LoggingMixin
from dagschool.sdk.enums import TriggerRule, WeightRule
from dagschool.sdk.groups import TaskGroup, place
from dagschool.sdk.ids import check_id
from dagschool.sdk.params import ParamsDict
from dagschool.sdk.setup_teardown import TaskLike
from dagschool.sdk.wiring import connect
from dagschool.sdk.xcom_arg import Output, producers

if TYPE_CHECKING:
    from dagschool.sdk.mapping import Partial
    from dagschool.sdk.running.context import Context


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


SETTINGS = frozenset({*Settings.__annotations__, *NOT_SIMULATED, *NOTED, "pre_execute", "post_execute"})
_LISTS = ("inlets", "outlets", *(name for name in SETTINGS if name.startswith("on_")))  # one may be given alone
COMMON_ARGUMENTS = SETTINGS | {"task_id", "dag", "task_group", "default_args", "params"}


def _rule(name: object) -> object:
    if name not in RULES:
        renamed = RENAMED_RULES.get(str(name))
        advice = f"Airflow 3 calls it {renamed!r}." if renamed else f"Choose from {', '.join(RULES)}."
        raise ValueError(f"There is no trigger_rule {name!r}. {advice}")
    return TriggerRule(name)


def as_timedelta(length: float | timedelta) -> timedelta:
    return length if isinstance(length, timedelta) else timedelta(seconds=length)


def _timeout(length: object) -> timedelta:
    if not isinstance(length, timedelta):
        raise ValueError(f"execution_timeout must be a timedelta, such as timedelta(minutes=5), and not {length!r}.")
    return length


def _weight(weight: object) -> int:
    if not isinstance(weight, int):
        raise TypeError(f"priority_weight must be a whole number, and not {weight!r}.")
    return weight


def _slots(count: int) -> int:
    if count < 1:
        raise ValueError("pool_slots must be 1 or more.")
    return count


_CONVERTERS: dict[str, Callable[[Any], object]] = {
    "trigger_rule": _rule,
    "retries": int,
    "retry_delay": as_timedelta,
    "max_retry_delay": as_timedelta,
    "execution_timeout": _timeout,
    "pool_slots": _slots,
    "priority_weight": _weight,
    "weight_rule": WeightRule,
    "start_date": lambda value: as_moment("start_date", value),
    "end_date": lambda value: as_moment("end_date", value),
}


def inherited_defaults(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """The `default_args` that reach a new task: the DAG's, then its group's, then its own."""
    dag, group = place(arguments.get("dag"), arguments.get("task_group"))
    return {**(dag.default_args if dag else {}), **(group.default_args if group else {})} | (
        arguments.get("default_args") or {}
    )


@cache
def parameters_of(function: Callable[..., object]) -> Mapping[str, inspect.Parameter]:
    return inspect.signature(function).parameters


@lacks(
    "task",
    """deserialization_allowed_class_fields dry_run expand_start_trigger_args get_closest_mapped_task_group
    get_needs_expansion get_serialized_fields get_template_env get_upstreams_follow_setups get_upstreams_only_setups
    get_upstreams_only_setups_and_teardowns has_on_execute_callback has_on_failure_callback has_on_retry_callback
    has_on_skipped_callback has_on_success_callback has_retry_policy inherits_from_empty_operator
    inherits_from_skipmixin is_async is_stub iter_mapped_dependants iter_mapped_task_groups prepare_for_execution
    overwrite_rtif_after_execution prepare_template resolve_template_files resume_execution returns_dag_result
    serialize_for_task_group start_from_trigger start_trigger_args task_concurrency unmap add_inlets add_outlets
    render_template_fields wait_for_past_depends_before_skipping""",
)
class BaseOperator(Settings, TaskLike, LoggingMixin):
    template_fields: Collection[str] = ()
    template_ext: Sequence[str] = ()
    template_fields_renderers: ClassVar[dict[str, str]] = {}
    operator_extra_links = shallow_copy_attrs = ()
    ui_color, ui_fgcolor = "#fff", "#000"
    task_kind: ClassVar[Kind] = "task"
    stands_in: str = ""  # what is left out, if this operator only stands in for the real one
    decorated_type: str = ""  # the name of the class that a decorator makes in Airflow
    takes_any_argument: ClassVar[bool] = False
    is_setup = is_teardown = on_failure_fail_dagrun = is_mapped = False
    _dag: DAG | None = None

    def __init__(
        self,
        *,
        task_id: str,
        dag: DAG | None = None,
        task_group: TaskGroup | None = None,
        default_args: Mapping[str, Any] | None = None,
        params: Mapping[str, Any] | None = None,
        **settings: Any,
    ) -> None:
        here = guest.current()
        defaults = inherited_defaults({"dag": dag, "task_group": task_group, "default_args": default_args})
        settings = acceptable({name: defaults[name] for name in defaults if name in SETTINGS} | settings, SETTINGS)
        check_arguments(type(self).__name__, settings, SETTINGS)
        self.default_args = defaults
        self.execute_hooks = settings.pop("pre_execute", None), settings.pop("post_execute", None)
        for name, value in settings.items():
            if value is not None:
                setattr(self, name, _CONVERTERS[name](value) if name in _CONVERTERS else value)
        dag, self.task_group = place(dag, task_group)
        self.task_id = check_id("task_id", self.task_group.child_id(task_id) if self.task_group else task_id)
        self.task_display_name = self.task_display_name or self.task_id
        for name in _LISTS:
            given = getattr(self, name)
            setattr(self, name, list(given) if isinstance(given, list | tuple | set) else [given])
        self.executor_config = self.executor_config or {}
        self.params: ParamsDict = ParamsDict(
            {**(dag.params if dag else {}), **(params or {}), **defaults.get("params", {})}
        )
        self.upstream_task_ids: set[str] = set()
        self.downstream_task_ids: set[str] = set()
        self.source_line = here.line()
        if dag and not here.ti:  # an operator made inside a running task joins no graph
            dag.add_task(self)
            if here.open_scopes and here.open_scopes[-1].is_collecting:
                here.open_scopes[-1].add_task(self)

    def __init_subclass__(cls, **options: Any) -> None:
        """Have each subclass take its own arguments from `default_args`, and follow the outputs passed to it."""
        super().__init_subclass__(**options)
        if not (init := vars(cls).get("__init__")):
            return

        @wraps(init)
        def initialise(self: BaseOperator, *args: object, **arguments: Any) -> None:
            if args:
                raise TypeError(f"{type(self).__name__} takes keyword arguments only, as in task_id='name'.")
            arguments = acceptable(arguments)
            if defaults := inherited_defaults(arguments):
                arguments = {name: defaults[name] for name in parameters_of(init) if name in defaults} | arguments
            init(self, **arguments)
            if type(self).__init__ is initialise and not guest.current().ti:
                self.follow_outputs()

        cls.__init__ = initialise  # type: ignore[method-assign]

    @classmethod
    def partial(cls, **arguments: Any) -> Partial:
        from dagschool.sdk.mapping import Partial

        return Partial(cls, arguments)

    def follow_outputs(self) -> None:
        """Wire it below each task whose output is in one of its template fields."""
        if found := producers([value for field in self.template_fields if (value := getattr(self, field, None))]):
            connect(found, self)

    def __repr__(self) -> str:
        return f"<Task({self.task_type}): {self.task_id}>"

    def execute(self, context: Context) -> Any:
        raise NotImplementedError(f"{self.task_type} has no execute() method.")

    def pre_execute(self, context: Context) -> None:
        pass

    def post_execute(self, context: Context, result: Any = None) -> None:
        pass

    def on_kill(self) -> None:
        pass

    def render_template(self, content: Any, context: Context) -> Any:
        from dagschool.sdk.running.templates import render

        return render(content, self, context)

    def defer(self, **_: object) -> NoReturn:
        raise not_simulated("deferring to a trigger")

    @property
    def operator_class(self) -> type[BaseOperator]:
        return type(self)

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
    def output(self) -> Output:
        return Output(self)

    def get_dag(self) -> DAG | None:
        return self._dag

    def has_dag(self) -> bool:
        return self._dag is not None

    @property
    def dag(self) -> DAG:
        if self._dag is None:
            raise RuntimeError(f"The task {self.task_id} is in no DAG. Create it inside `with DAG(...):`.")
        return self._dag

    @dag.setter
    def dag(self, dag: DAG) -> None:
        dag.add_task(self)

    @property
    def dag_id(self) -> str:
        return self.dag.dag_id

    @property
    def roots(self) -> list[BaseOperator]:
        return [self]

    @property
    def upstream_list(self) -> list[BaseOperator]:
        return self.get_direct_relatives(upstream=True)

    @property
    def downstream_list(self) -> list[BaseOperator]:
        return self.get_direct_relatives()

    def get_direct_relative_ids(self, upstream: bool = False) -> set[str]:
        return self.upstream_task_ids if upstream else self.downstream_task_ids

    def get_direct_relatives(self, upstream: bool = False) -> list[BaseOperator]:
        return [self.dag.task_dict[task_id] for task_id in sorted(self.get_direct_relative_ids(upstream))]

    def get_flat_relative_ids(self, upstream: bool = False) -> set[str]:
        return reach([self.task_id], lambda task_id: self.dag.task_dict[task_id].get_direct_relative_ids(upstream))

    def get_flat_relatives(self, upstream: bool = False) -> list[BaseOperator]:
        return [self.dag.task_dict[task_id] for task_id in sorted(self.get_flat_relative_ids(upstream))]


class EmptyOperator(BaseOperator):
    def execute(self, context: Context) -> None:
        pass
