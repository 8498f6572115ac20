"""`DAG` and `@dag`."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import partial, wraps
from typing import Any, Self

from dagschool.errors import Refusal
from dagschool.schedules import Timetable, make_schedule
from dagschool.schedules.dates import in_utc, zone_named
from dagschool.sdk.abstract_operator import AbstractOperator
from dagschool.sdk.arguments import as_datetime, check_arguments, check_types, with_new_names
from dagschool.sdk.decorators import TaskDecorators
from dagschool.sdk.enums import NOTSET
from dagschool.sdk.environment import FIXED_DATE, current
from dagschool.sdk.exceptions import AirflowException, TaskNotFound
from dagschool.sdk.groups import TaskGroup, resolve_parents
from dagschool.sdk.ids import UsedIds, check_id
from dagschool.sdk.params import DagParam, ParamsDict
from dagschool.sdk.unsupported import old_attributes, unsupported, unsupported_attributes
from dagschool.sdk.virtual_time import LazyPendulum, pendulum
from dagschool.versions import OLD_ARGUMENTS


class _Settings:
    """The keyword arguments of a DAG, with their defaults."""

    schedule: object = None
    start_date: datetime | None = None
    end_date: datetime | None = None
    catchup: bool = False
    max_active_tasks: int = 16
    max_active_runs: int = 16
    dagrun_timeout: timedelta | None = None
    fail_fast: bool = False
    allowed_run_types: Collection[str] | None = None
    max_consecutive_failed_dag_runs: int = 0
    on_success_callback: Any = None
    on_failure_callback: Any = None
    auto_register: bool = True
    template_searchpath: str | Iterable[str] | None = None
    template_undefined: type | None = None
    user_defined_macros: Mapping[str, Any] | None = None
    user_defined_filters: Mapping[str, Any] | None = None
    jinja_environment_kwargs: Mapping[str, Any] | None = None
    render_template_as_native_obj: bool = False
    # These change no run.
    description: str | None = None
    doc_md: str | None = None
    dag_display_name: str | None = None
    tags: Iterable[str] = ()
    owner_links: object = None
    access_control: object = None
    is_paused_upon_creation: bool | None = None
    disable_bundle_versioning: bool = False
    rerun_with_latest_version: bool | None = None


class _TimetableView:
    """Airflow has two classes for each timetable, with different attributes. Only what both have is offered."""

    def __init__(self, timetable: Timetable) -> None:
        self._timetable = timetable

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return type(self._timetable)

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and f"timetable.{name}" in current().version.lacks:
            raise AttributeError(f"There is no timetable.{name} here. It came with Airflow 3.")
        if name.startswith("_") or name in ("expression", "can_be_scheduled"):
            return getattr(object.__getattribute__(self, "_timetable"), name)
        return unsupported(f"timetable.{name}")


DAG_ARGUMENTS = frozenset({*_Settings.__annotations__, "default_args", "params"})
_TYPES = {
    **dict.fromkeys(("max_active_tasks", "max_active_runs", "max_consecutive_failed_dag_runs"), int),
    **dict.fromkeys(("start_date", "end_date"), datetime),
    **dict.fromkeys(("description", "dag_display_name", "doc_md"), str),
    "dagrun_timeout": timedelta,
    "default_args": dict,
    "params": Mapping,
}


@unsupported_attributes(
    "dag",
    """bundle_name check_cycle cli edge_info get_edge_info get_serialized_fields last_loaded partial partial_subset
    resolve_template_files set_edge_info tasks_upstream_of_teardowns topological_sort validate validate_setup_teardown
    get_template_env has_on_failure_callback has_on_success_callback relative_fileloc""",
)
@old_attributes(
    "dag",
    """allow_future_exec_dates bulk_sync_to_db bulk_write_to_db clear clear_dags concurrency_reached create_dagrun
    date_range deactivate_stale_dags deactivate_unknown_dags default_view execute_callback fail_stop fetch_callback
    fetch_dagrun filepath full_filepath get_active_runs get_concurrency_reached get_dagrun get_dagruns_between
    get_default_view get_doc_md get_is_active get_is_paused get_last_dagrun get_latest_execution_date
    get_next_data_interval get_num_active_runs get_num_task_instances get_run_data_interval get_run_dates
    get_task_instances get_task_instances_before get_tree_view handle_callback has_dag_runs
    infer_automated_data_interval is_fixed_time_schedule is_paused is_subdag iter_dagrun_infos_between
    iter_invalid_owner_links latest_execution_date log logger next_dagrun_after_date next_dagrun_info
    normalize_schedule normalized_schedule_interval orientation parent_dag pickle pickle_id pickle_info run safe_dag_id
    set_dag_runs_state set_task_group_state set_task_instance_state sub_dag subdags sync_to_db task_count tree_view
    validate_executor_field validate_schedule_and_params""",
)
class DAG(_Settings):
    deadline = sla_miss_callback = None

    def __init__(self, dag_id: str, **settings: Any) -> None:
        here = current()
        check_arguments("DAG", dict.fromkeys(settings.keys() & here.version.later_spellings), ())
        settings = here.policy.arguments(with_new_names(settings), DAG_ARGUMENTS)
        check_arguments("DAG", settings, DAG_ARGUMENTS)
        check_types(settings, {**_TYPES, **here.version.setting_types})
        default_args, params = settings.pop("default_args", None), settings.pop("params", None)
        self.given = frozenset(settings)  # what the file says, and does not leave to a default
        vars(self).update(here.version.dag_defaults, **({"schedule": None} if "schedule" in settings else {}))
        vars(self).update((name, value) for name, value in settings.items() if value is not None)
        self.dag_id = check_id("dag_id", dag_id)
        self.dag_display_name, self.tags = (
            self.dag_display_name or dag_id,
            {self.tags} if isinstance(self.tags, str) else set(self.tags),
        )
        self.owner_links = self.owner_links or {}
        self.location, self.fileloc = here.location(), here.filename
        self.default_args: dict[str, Any] = dict(default_args or {})
        self.params = ParamsDict(params, self.default_args.pop("params", None))
        self.task_dict: dict[str, AbstractOperator] = {}
        self.task_group_dict: dict[str, TaskGroup] = {}
        self.edge_labels: dict[tuple[str, str], str] = {}
        self.used_ids = UsedIds()
        self.task_group = TaskGroup(None, dag=self)

        for name in self.default_args.keys() & {"start_date", "end_date"}:
            self.default_args[name] = as_datetime(name, self.default_args[name])
        start, end = self.start_date or self.default_args.get("start_date"), self.end_date
        self.start_date, self.end_date = LazyPendulum.of(start), LazyPendulum.of(end)
        try:
            self.zone = _zone_of(start)
            start = start and in_utc(start).astimezone(self.zone)
            self.run_schedule = make_schedule(
                self.schedule, start, end and in_utc(end), bool(self.catchup), here.version
            )
            needs_start = self.run_schedule.timetable.can_be_scheduled and "schedule" in self.given
            if needs_start and not start and (self.catchup or here.version.schedule_needs_start_date):
                why = "when the DAG has a schedule" if here.version.schedule_needs_start_date else "when catchup=True"
                here.policy.reject(Refusal(f"start_date is required {why}. Add a start_date."))
        except Refusal as refusal:
            raise Refusal.at(self.location, str(refusal)) from None

    def __repr__(self) -> str:
        return f"<DAG: {self.dag_id}>"

    def __enter__(self) -> Self:
        current().open_dags.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        here = current()
        here.open_dags.pop()
        if self.auto_register:
            here.dags.append(self)

    def __getattr__(self, name: str) -> Any:
        if name in ("schedule_interval", "concurrency") and current().version.old_spellings:
            return getattr(self, str(OLD_ARGUMENTS[name]))
        if name in ("following_schedule", "previous_schedule") and current().version.old_spellings:
            return partial(self._neighbouring_time, name)
        raise AttributeError(f"'DAG' object has no attribute {name!r}")

    def _neighbouring_time(self, method: str, moment: datetime) -> datetime:
        recurrence = getattr(self.run_schedule.timetable, "recurrence", None) or unsupported(f"dag.{method}")
        step = recurrence.after if method == "following_schedule" else recurrence.before
        return pendulum().instance(step(in_utc(moment)))  # type: ignore[no-any-return]

    @property
    def timezone(self) -> Any:
        return pendulum().instance(datetime.now(self.zone)).timezone

    @property
    def timetable(self) -> object:
        return _TimetableView(self.run_schedule.timetable)

    @property
    def tasks(self) -> list[AbstractOperator]:
        return list(self.task_dict.values())

    @property
    def task_ids(self) -> list[str]:
        return list(self.task_dict)

    @property
    def roots(self) -> list[AbstractOperator]:
        return [task for task in self.tasks if not task.upstream_task_ids]

    @property
    def leaves(self) -> list[AbstractOperator]:
        return [task for task in self.tasks if not task.downstream_task_ids]

    @property
    def teardowns(self) -> list[AbstractOperator]:
        return [task for task in self.tasks if task.is_teardown]

    @property
    def task(self) -> Any:
        return TaskDecorators(dag=self)

    @property
    def owner(self) -> str:
        return ", ".join(sorted({task.owner for task in self.tasks}))

    @property
    def folder(self) -> str:
        return str(current().folder or "")

    def has_task(self, task_id: str) -> bool:
        return task_id in self.task_dict

    def has_task_group(self, task_group_id: str) -> bool:
        return task_group_id in self.task_group_dict

    def get_task(self, task_id: str) -> AbstractOperator:
        if task_id not in self.task_dict:
            raise TaskNotFound(f"The DAG {self.dag_id} has no task {task_id!r}.")
        return self.task_dict[task_id]

    def add_task(self, task: AbstractOperator) -> None:
        if self.task_dict.get(task.task_id) is task:
            return
        if len(self.task_dict) >= (most := current().max_tasks):
            raise Refusal.at(current().location(), f"A DAG can have at most {most:,} tasks here.")
        if self.fail_fast and task.trigger_rule not in ("all_success", "all_done_setup_success"):
            raise AirflowException(f"A fail_fast DAG allows only the all_success trigger rule. Change {task.task_id}.")
        task.task_group = task.task_group or resolve_parents(self, None)[1] or self.task_group
        task.task_group.claim(task.task_id, task)
        self.task_dict[task.task_id], task._dag = task, self
        task.start_date = _narrower(max, task.start_date, self.start_date)
        task.end_date = _narrower(min, task.end_date, self.end_date)

    def add_tasks(self, tasks: Iterable[AbstractOperator]) -> None:
        for task in tasks:
            self.add_task(task)

    def add_result(self, output: Any) -> Any:
        return output

    def set_dependency(self, upstream_task_id: str, downstream_task_id: str) -> None:
        self.get_task(upstream_task_id).set_downstream(self.get_task(downstream_task_id))

    def param(self, name: str, default: Any = NOTSET) -> DagParam:
        if default is not NOTSET:
            self.params[name] = default
        return DagParam(name)

    def test(self, *_: object, **__: object) -> None:
        current().note("dag.test() is not needed here, and does nothing: Dagschool runs the DAG itself.")


def _zone_of(start: datetime | None) -> tzinfo:
    """The zone that Airflow makes of a start date's, whichever library that came from."""
    if not (start and (given := start.tzinfo)):
        return UTC
    here, zone = current(), zone_named(given, start)
    if getattr(given, "zone", "") is None:
        here.policy.reject(Refusal("Airflow cannot read a pytz.FixedOffset. Use datetime.timezone, or a zone's name."))
    is_from_dateutil = zone is not UTC and hasattr(given, "key") and not isinstance(given, type(zone))
    if is_from_dateutil and not here.version.names_dateutil_zones:
        fixed, days = timezone(start.utcoffset() or timedelta()), (max(FIXED_DATE, start) - start).days + 365
        if any(zone.utcoffset(start + timedelta(day)) != start.utcoffset() for day in range(0, days, 30)):
            here.note(f"Airflow {here.version.number} reads this dateutil zone as {fixed}, with no clock changes.")
            return fixed
    return zone  # one that keeps its offset keeps its name


def _narrower(pick: Callable[..., Any], own: datetime | None, dags: datetime | None) -> datetime | None:
    """A task runs for the logical dates that lie within both its own dates and its DAG's."""
    own, dags = LazyPendulum.of(own), LazyPendulum.of(dags)
    return pick(own, dags) if own and dags else own or dags


def dag(dag_id: Any = None, **settings: Any) -> Any:
    if callable(dag_id) and not isinstance(dag_id, str):  # a stand-in is both
        return dag()(dag_id)

    def decorate(function: Callable[..., object]) -> Callable[..., DAG]:
        @wraps(function)
        def build(*args: Any, **kwargs: Any) -> DAG:
            arguments = inspect.signature(function).bind(*args, **kwargs)
            arguments.apply_defaults()
            current().uncalled.discard(function.__name__)
            with DAG(dag_id or function.__name__, **settings) as built:
                built.doc_md = built.doc_md or function.__doc__
                function(**{name: built.param(name, value) for name, value in arguments.arguments.items()})
            return built

        current().uncalled.add(function.__name__)
        return build

    return decorate
