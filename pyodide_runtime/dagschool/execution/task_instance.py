"""`ti` in the context: one try of one task instance."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from dagschool.engine.run import Instance
from dagschool.engine.states import State
from dagschool.execution.dag_run import MODEL_METHODS, DagRun
from dagschool.execution.templates import Templater
from dagschool.sdk import types
from dagschool.sdk.abstract_operator import AbstractOperator
from dagschool.sdk.enums import NOTSET, TaskInstanceState
from dagschool.sdk.environment import Environment
from dagschool.sdk.exceptions import AirflowTaskTimeout
from dagschool.sdk.types import Context
from dagschool.sdk.unsupported import unsupported_attributes
from dagschool.sdk.xcom_arg import RETURN_KEY
from dagschool.sql.warehouse import changes

if TYPE_CHECKING:
    import sqlite3

Names = Collection[str] | None
Dates = Collection[datetime] | None


def _checked(key: object) -> str:
    if not (key and isinstance(key, str)):
        raise ValueError(f"An XCom key must be a string that is not empty, and not {key!r}.")
    return key


@unsupported_attributes(
    "ti",
    f"""{MODEL_METHODS} axcom_pull axcom_push context_carrier dag_version_id expanded_ti_count get_previous_ti
    get_relevant_upstream_map_indexes get_task_breadcrumbs id is_mapped loop loop_decision region_id region_index
    render_templates rendered_map_index sentry_integration stats_tags""",
)
class TaskInstance(types.TaskInstance):
    environment: Environment  # of the import of the file that the try runs in
    own_run: DagRun  # not `dag_run`, as code that reads `ti.dag_run` fails on Airflow 3
    dag_id: str
    run_id: str
    task_id: str

    def __init__(self, task: AbstractOperator, instance: Instance, dag_run: DagRun, now: datetime) -> None:
        self.task, self.own_run, self.xcoms = task, dag_run, dag_run.xcoms
        self.dag_id, self.run_id, self.task_id = dag_run.dag_id, dag_run.run_id, task.task_id
        self.api, self.instance = dag_run.api, instance
        self.map_index, self.try_number = instance.map_index, instance.try_number
        self.max_tries = instance.last_try - 1
        self.phase = State.RUNNING
        self.start_date = self.waiting_since = self.running_since = now
        self.end_date: datetime | None = None
        self.hostname, self.log_url = "worker", "(this try's log)"
        self.mark_success_url, self.queue = self.log_url, task.queue
        self.pokes = 0
        self.skips: tuple[str, ...] = ()
        self.changes_before: int | None = None  # the warehouse's count of changes when this try first used it

    def __repr__(self) -> str:
        return f"<TaskInstance {self.dag_id}.{self.task_id} {self.run_id}>"

    @property
    def state(self) -> Any:
        return None if self.phase is State.NONE else TaskInstanceState(self.phase)

    @property
    def stored(self) -> dict[str, Any]:  # type: ignore[override]
        return self.own_run.stored[self.instance.name]

    def spend(self, duration: timedelta) -> None:
        """Let virtual time pass, up to the task's `execution_timeout`."""
        here, timeout = self.environment, self.task.execution_timeout
        here.now += duration
        if timeout and self.phase is State.RUNNING and here.now > self.running_since + timeout:
            here.now = self.running_since + timeout
            raise AirflowTaskTimeout(f"The try went past its execution_timeout of {timeout}.")

    def render(self, value: Any, context: Context) -> Any:
        return Templater(self.environment, self.task, context).render(value)

    def use_warehouse(self) -> sqlite3.Connection:
        warehouse = self.own_run.api.warehouse
        if self.changes_before is None:
            self.changes_before = changes(warehouse)
        return warehouse

    def xcom_push(self, key: str, value: Any) -> None:
        self.xcoms.push(self.task_id, self.map_index, _checked(key), value)

    def xcom_pull(
        self,
        task_ids: str | Iterable[str] | None = None,
        dag_id: str | None = None,
        key: str = RETURN_KEY,
        include_prior_dates: bool = False,
        *,
        map_indexes: Any = NOTSET,
        default: Any = None,
        run_id: str | None = None,
    ) -> Any:
        """Without `task_ids` it reads this task's own values, and without `map_indexes` it ignores `default`."""
        key = _checked(key)
        one_task = task_ids is None or isinstance(task_ids, str)
        names = [task_ids or self.task_id] if task_ids is None or isinstance(task_ids, str) else list(task_ids)
        run = self.own_run.api.dag_runs.get(dag_id or self.dag_id, {}).get(run_id or self.run_id)
        stores = [each.xcoms for each in (run, *(run.earlier() if include_prior_dates else ()))] if run else []
        values: list[Any] = []
        if map_indexes is NOTSET:
            for name in names:
                values += [value for store in reversed(stores) for value in store.every(name, key)] or [None]
            return values[0] if one_task and len(values) == 1 else values
        one_index = map_indexes is None or isinstance(map_indexes, int)
        for name in names:
            for index in [map_indexes] if one_index else map_indexes:
                found = (store.one(name, key, -1 if index is None else index) for store in stores)
                values.append(next((value for value in found if value is not None), default))
        return values[0] if one_task and one_index else values

    def get_template_context(self) -> Context:
        return self.context

    def get_dag(self, dag_id: str) -> SimpleNamespace:
        return SimpleNamespace(dag_id=dag_id, is_paused=dag_id in self.api.scheduler.paused)

    def get_first_reschedule_date(self, context: Context) -> datetime | None:
        return self.waiting_since if context["task_reschedule_count"] else None

    def update_dagrun_note(self, note: Any) -> None:
        """A note shows on Airflow's screen, and changes no state."""

    def get_previous_dagrun(self, state: str | None = None) -> DagRun | None:
        return self.own_run.previous(state)

    def get_dagrun_state(self, dag_id: str, run_id: str) -> str:
        return self._runs(dag_id, None, [run_id])[0].run.state.value

    def get_dr_count(
        self, dag_id: str, logical_dates: Dates = None, run_ids: Names = None, states: Names = None
    ) -> int:
        return sum(not states or run.state in states for run in self._runs(dag_id, logical_dates, run_ids))

    def get_ti_count(self, dag_id: str, *filters: Any, states: Names = None, **named_filters: Any) -> int:
        by_run = self.get_task_states(dag_id, *filters, **named_filters)
        return sum(not states or state in states for tasks in by_run.values() for state in tasks.values())

    def _runs(self, dag_id: str, logical_dates: Dates, run_ids: Names) -> list[DagRun]:
        runs = self.own_run.api.dag_runs.get(dag_id, {})
        named = (runs[run_id] for run_id in run_ids or runs if run_id in runs)
        return [run for run in named if not logical_dates or run.logical_date in logical_dates]

    def get_task_states(
        self,
        dag_id: str,
        map_index: int | None = None,
        task_ids: Names = None,
        task_group_id: str | None = None,
        logical_dates: Dates = None,
        run_ids: Names = None,
    ) -> dict[str, dict[str, str | None]]:
        """By run id, then by task id, which has `_index` added for a mapped instance."""
        if task_group_id:
            task_ids = [*(task_ids or ()), *(task.task_id for task in self.task.dag.task_group_dict[task_group_id])]
        states: dict[str, dict[str, str | None]] = {}
        for run_id, run in ((each.run_id, each.run) for each in self._runs(dag_id, logical_dates, run_ids)):
            for instance in run:
                if (not task_ids or instance.task.task_id in task_ids) and map_index in (None, instance.map_index):
                    self.xcoms.reads.add((self.task_id, instance.task.task_id))
                    name = instance.task.task_id + (f"_{instance.map_index}" if instance.map_index >= 0 else "")
                    states.setdefault(run_id, {})[name] = None if instance.state is State.NONE else instance.state.value
        return states
