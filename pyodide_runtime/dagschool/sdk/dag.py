"""`DAG` and `@dag`."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import UTC, datetime, timedelta, tzinfo
from functools import wraps
from typing import TYPE_CHECKING, Any, Self

from dagschool.errors import Refusal
from dagschool.schedules import Timetable, make_schedule
from dagschool.schedules.dates import in_utc
from dagschool.sdk import guest
from dagschool.sdk.arguments import acceptable, check_arguments, lacks
from dagschool.sdk.enums import NOTSET
from dagschool.sdk.exceptions import AirflowException, TaskNotFound
from dagschool.sdk.groups import TaskGroup, place
from dagschool.sdk.ids import UsedIds, check_id
from dagschool.sdk.params import DagParam, ParamsDict
from dagschool.sdk.running.virtual_time import Moment, pendulum

if TYPE_CHECKING:
    from dagschool.sdk.operator import BaseOperator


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


_SETTINGS = frozenset({*_Settings.__annotations__, "default_args", "params"})


@lacks(
    "dag",
    """bundle_name check_cycle cli edge_info get_edge_info get_serialized_fields last_loaded partial partial_subset
    resolve_template_files set_edge_info tasks_upstream_of_teardowns topological_sort validate validate_setup_teardown
    get_template_env has_on_failure_callback has_on_success_callback relative_fileloc""",
)
class DAG(_Settings):
    deadline = sla_miss_callback = None

    def __init__(self, dag_id: str, **settings: Any) -> None:
        settings = acceptable(settings, _SETTINGS)
        check_arguments("DAG", settings, _SETTINGS)
        default_args, params = settings.pop("default_args", None), settings.pop("params", None)
        vars(self).update(settings)
        here = guest.current()
        self.dag_id = check_id("dag_id", dag_id)
        self.dag_display_name, self.tags = self.dag_display_name or dag_id, set(self.tags or ())
        self.owner_links = self.owner_links or {}
        self.line, self.fileloc = here.line(), here.filename
        self.default_args: dict[str, Any] = dict(default_args or {})
        self.params = ParamsDict({**(params or {}), **self.default_args.pop("params", {})})
        self.task_dict: dict[str, BaseOperator] = {}
        self.task_group_dict: dict[str, TaskGroup] = {}
        self.edge_labels: dict[tuple[str, str], str] = {}
        self.used_ids = UsedIds()
        self.task_group = TaskGroup(None, dag=self)

        start = as_moment("start_date", self.start_date or self.default_args.get("start_date"))
        self.zone: tzinfo = (start and start.tzinfo) or UTC
        end = as_moment("end_date", self.end_date)
        self.start_date, self.end_date = Moment.of(start), Moment.of(end)
        if self.catchup and here.lenient and not start:
            here.note("catchup=True needs a start_date, and there is none here, so it is off.", kind="not_simulated")
            self.catchup = False
        try:
            self.plan = make_schedule(self.schedule, start, end and in_utc(end), bool(self.catchup), here.airflow2)
        except Refusal as refusal:
            raise Refusal(str(refusal), self.line) from None

    def __repr__(self) -> str:
        return f"<DAG: {self.dag_id}>"

    def __enter__(self) -> Self:
        guest.current().open_dags.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        here = guest.current()
        here.open_dags.pop()
        if self.auto_register:
            here.dags.append(self)

    @property
    def timezone(self) -> Any:
        return pendulum().instance(datetime.now(self.zone)).timezone

    @property
    def timetable(self) -> Timetable:
        return self.plan.timetable

    @property
    def tasks(self) -> list[BaseOperator]:
        return list(self.task_dict.values())

    @property
    def task_ids(self) -> list[str]:
        return list(self.task_dict)

    @property
    def roots(self) -> list[BaseOperator]:
        return [task for task in self.tasks if not task.upstream_task_ids]

    @property
    def leaves(self) -> list[BaseOperator]:
        return [task for task in self.tasks if not task.downstream_task_ids]

    @property
    def teardowns(self) -> list[BaseOperator]:
        return [task for task in self.tasks if task.is_teardown]

    @property
    def task(self) -> Any:
        from dagschool.sdk.decorators import TaskDecorators

        return TaskDecorators(dag=self)

    @property
    def owner(self) -> str:
        return ", ".join(sorted({task.owner for task in self.tasks}))

    @property
    def folder(self) -> str:
        return str(guest.current().folder or "")

    def has_task(self, task_id: str) -> bool:
        return task_id in self.task_dict

    def has_task_group(self, task_group_id: str) -> bool:
        return task_group_id in self.task_group_dict

    def get_task(self, task_id: str) -> BaseOperator:
        if task_id not in self.task_dict:
            raise TaskNotFound(f"The DAG {self.dag_id} has no task {task_id!r}.")
        return self.task_dict[task_id]

    def add_task(self, task: BaseOperator) -> None:
        if self.task_dict.get(task.task_id) is task:
            return
        if len(self.task_dict) >= (most := guest.current().most_tasks):
            raise Refusal(f"A DAG can have at most {most:,} tasks here.", guest.current().line())
        if self.fail_fast and task.trigger_rule not in ("all_success", "all_done_setup_success"):
            raise AirflowException(f"A fail_fast DAG allows only the all_success trigger rule. Change {task.task_id}.")
        task.task_group = task.task_group or place(self, None)[1] or self.task_group
        task.task_group.claim(task.task_id, task)
        self.task_dict[task.task_id], task._dag = task, self
        task.start_date, task.end_date = map(Moment.of, self.span(task))

    def add_tasks(self, tasks: Iterable[BaseOperator]) -> None:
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

    def span(self, task: BaseOperator) -> tuple[datetime | None, datetime | None]:
        """The logical dates that a task runs for: its own, within the DAG's."""
        starts = [in_utc(date) for date in (task.start_date, self.start_date) if date]
        ends = [in_utc(date) for date in (task.end_date, self.end_date) if date]
        return max(starts, default=None), min(ends, default=None)

    def test(self, *_: object, **__: object) -> None:
        guest.current().note("dag.test() is not needed here, and does nothing: Dagschool runs the DAG itself.")


def as_moment(name: str, value: object) -> datetime | None:
    if isinstance(value, str):
        return datetime.fromisoformat(value)
    if value is None or isinstance(value, datetime):
        return value
    raise TypeError(f"{name} must be a datetime, such as datetime(2026, 3, 1), and not {value!r}.")


def dag(dag_id: Any = None, **settings: Any) -> Any:
    if callable(dag_id) and not isinstance(dag_id, str):  # a stand-in is both
        return dag()(dag_id)

    def decorate(function: Callable[..., object]) -> Callable[..., DAG]:
        @wraps(function)
        def build(*args: Any, **kwargs: Any) -> DAG:
            arguments = inspect.signature(function).bind(*args, **kwargs)
            arguments.apply_defaults()
            guest.current().uncalled.discard(function.__name__)
            with DAG(dag_id or function.__name__, **settings) as built:
                built.doc_md = built.doc_md or function.__doc__
                function(**{name: built.param(name, value) for name, value in arguments.arguments.items()})
            return built

        guest.current().uncalled.add(function.__name__)
        return build

    return decorate
