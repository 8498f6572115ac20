"""`ExternalTaskSensor`: waits for a run of another DAG, which it finds by its logical date."""

from collections.abc import Callable, Collection, Iterable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from dagschool.engine.executor import Watch
from dagschool.engine.graph import Graph
from dagschool.engine.run import Run
from dagschool.engine.states import RunState, State
from dagschool.schedules.dates import in_utc
from dagschool.sdk.abstract_operator import parameters_of, takes_any_keyword
from dagschool.sdk.enums import TaskInstanceState
from dagschool.sdk.environment import current
from dagschool.sdk.exceptions import AirflowException, AirflowRuntimeError, AirflowSkipException
from dagschool.sdk.operators.calendar import run_date
from dagschool.sdk.operators.sensors import BaseSensorOperator
from dagschool.sdk.triggers import RunTrigger
from dagschool.sdk.types import Context, ExternalWait, OtherDags, TaskInstance
from dagschool.sdk.virtual_time import as_pendulum


class ExternalTaskSensor(BaseSensorOperator):
    template_fields: Collection[str] = (
        "external_dag_id",
        "external_task_id",
        "external_task_ids",
        "external_task_group_id",
    )

    def __init__(
        self,
        *,
        external_dag_id: str,
        external_task_id: str | None = None,
        external_task_ids: Collection[str] | None = None,
        external_task_group_id: str | None = None,
        allowed_states: Iterable[str] | None = None,
        skipped_states: Iterable[str] | None = None,
        failed_states: Iterable[str] | None = None,
        execution_delta: timedelta | None = None,
        execution_date_fn: Callable[..., Any] | None = None,
        check_existence: bool = False,  # Airflow 3 takes it, and checks nothing
        poll_interval: float | None = None,
        deferrable: bool = False,
        **kwargs: Any,
    ) -> None:
        if poll_interval is not None:
            kwargs.setdefault("poke_interval", poll_interval)
        super().__init__(**kwargs)
        self.external_dag_id, self.external_task_group_id = external_dag_id, external_task_group_id
        self.external_task_id, self.external_task_ids = external_task_id, external_task_ids or None
        self.allowed_states = list(allowed_states or ["success"])
        self.skipped_states, self.failed_states = list(skipped_states or ()), list(failed_states or ())
        self.execution_delta, self.execution_date_fn = execution_delta, execution_date_fn
        self.check_existence, self.deferrable = check_existence, deferrable
        targets = [each for each in (external_task_id, self.external_task_ids, external_task_group_id) if each]
        states = self.allowed_states + self.skipped_states + self.failed_states
        valid: list[Any] = [None, *TaskInstanceState] if targets else list(RunState)
        if len(set(states)) != len(states):
            raise AirflowException("A state can be in only one of allowed_states, skipped_states and failed_states.")
        if len(targets) > 1:
            raise ValueError("Give only one of external_task_id, external_task_ids and external_task_group_id.")
        if unknown := [state for state in states if state not in valid]:
            raise ValueError(f"{unknown[0]!r} is not a state of a {'task' if targets else 'DAG run'}.")
        if execution_delta is not None and execution_date_fn is not None:
            raise ValueError("Give only one of execution_delta and execution_date_fn.")
        self._dates_move = False

    def execute(self, context: Context) -> Any:
        if context["ti"].api.graph_of(self.external_dag_id) is None and current().policy.missing_dag(
            self.external_dag_id
        ):
            return None
        if not self.deferrable:
            return super().execute(context)
        ti = context["ti"]
        ti.waiting_for = self._target(context)
        trigger = RunTrigger(self._watch(ti, timedelta(seconds=self.poke_interval or 1)), self._verdict_for(ti))
        return self.defer(trigger=trigger, method_name="execute_complete", timeout=self.timeout or None)

    def execute_complete(self, context: Context, event: Any = None) -> None:
        self._act_on(event["status"])

    def poke(self, context: Context) -> bool:
        context["ti"].waiting_for = self._target(context)
        verdict = self._verdict_for(context["ti"])()
        return verdict is not None and self._act_on(verdict["status"])

    def watch(self, context: Context, interval: timedelta) -> Watch | None:
        is_plain = type(self).poke is ExternalTaskSensor.poke and not self._dates_move and context["ti"].waiting_for
        return self._watch(context["ti"], interval) if is_plain else None

    def _watch(self, ti: TaskInstance, interval: timedelta) -> Watch:
        assert ti.waiting_for
        runs, verdict = [(ti.waiting_for.dag_id, date) for date in ti.waiting_for.logical_dates], self._verdict_for(ti)
        return Watch(runs, interval, lambda: verdict() is not None)

    def _verdict_for(self, ti: TaskInstance) -> Callable[[], dict[str, str] | None]:
        assert ti.waiting_for
        return partial(self._verdict, ti.api, ti.waiting_for)

    def _verdict(self, api: OtherDags, target: ExternalWait) -> dict[str, str] | None:
        history = api.scheduler.history[target.dag_id]
        found = [_states_in(run, target.task_ids) for date in target.logical_dates if (run := history.on(date))]
        for status, states in ("failed", self.failed_states), ("skipped", self.skipped_states):
            if any(state in states for each in found for state in each):
                return {"status": status}
        done = [each for each in found if all(state in self.allowed_states for state in each)]
        return {"status": "success"} if len(done) == len(target.logical_dates) else None

    def _act_on(self, status: str) -> bool:
        if status == "success":
            return True
        message = f"What it waits for in {self.external_dag_id} has a state that is in its {status}_states."
        raise AirflowSkipException(message) if status == "skipped" or self.soft_fail else AirflowException(message)

    def _target(self, context: Context) -> ExternalWait:
        task_ids = [self.external_task_id] if self.external_task_id else list(self.external_task_ids or ())
        if len(set(task_ids)) != len(task_ids):
            raise ValueError("external_task_ids names a task twice.")
        if self.external_task_group_id:
            task_ids = _tasks_of_group(context["ti"].api.graph_of(self.external_dag_id), self.external_task_group_id)
        return ExternalWait(self.external_dag_id, tuple(task_ids), tuple(map(in_utc, self._dates(context))))

    def _dates(self, context: Context) -> list[datetime]:
        if not self.execution_date_fn:
            return [run_date(context) - (self.execution_delta or timedelta(0))]
        parameters = parameters_of(self.execution_date_fn)
        takes_all = takes_any_keyword(parameters)
        names = [name for name in (context if takes_all else parameters) if name in context and name != "logical_date"]
        arguments = {name: context[name] for name in names if name != next(iter(parameters))}
        if takes_all or "context" in list(parameters)[1:]:
            arguments["context"] = context
        here = current()
        had_read_clock, here.has_read_clock = here.has_read_clock, False
        dates = self.execution_date_fn(as_pendulum(run_date(context)), **arguments)
        self._dates_move, here.has_read_clock = here.has_read_clock, had_read_clock
        return dates if isinstance(dates, list) else [dates]


def _states_in(run: Run, task_ids: Collection[str]) -> list[object]:
    """A task that the run does not have is in no state that anyone could name."""
    if not task_ids:
        return [run.state]
    states: list[object] = []
    for task_id in task_ids:
        present = [each.state for each in run.instances.get(task_id, ()) if each.state is not State.REMOVED]
        states += [None if state is State.NONE else state for state in present] or ["absent"]
    return states


def _tasks_of_group(graph: Graph | None, group_id: str) -> list[str]:
    if graph is None or group_id not in graph.groups:
        raise AirflowRuntimeError(f"The DAG that it waits for has no task group {group_id}.")
    inside = {group_id}
    for group in graph.groups.values():
        inside |= {group.group_id} if group.parent in inside else set()
    return [task.task_id for task in graph.tasks.values() if task.group in inside]
