"""`TriggerDagRunOperator`: makes a run of another DAG, and may wait for it."""

import json
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from dagschool.engine.executor import FOREVER, Watch
from dagschool.engine.run import Run
from dagschool.schedules import RunDates
from dagschool.schedules.dates import in_utc
from dagschool.schedules.recurrence import INSTANT
from dagschool.sdk.enums import NOTSET, DagRunState
from dagschool.sdk.environment import current
from dagschool.sdk.exceptions import (
    AirflowException,
    AirflowFailException,
    AirflowRuntimeError,
    AirflowSkipException,
    PokeAgain,
)
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.triggers import RunTrigger
from dagschool.sdk.types import Context, TaskInstance
from dagschool.sdk.virtual_time import now


class TriggerDagRunOperator(BaseOperator):
    template_fields: Collection[str] = (
        "trigger_dag_id",
        "trigger_run_id",
        "logical_date",
        "conf",
        "wait_for_completion",
        "skip_when_already_exists",
    )

    def __init__(
        self,
        *,
        trigger_dag_id: str,
        trigger_run_id: str | None = None,
        conf: Any = None,
        logical_date: Any = NOTSET,
        run_after: Any = NOTSET,
        reset_dag_run: bool = False,
        wait_for_completion: bool = False,
        poke_interval: float = 60,
        allowed_states: list[str] | None = None,
        failed_states: list[str] | None = None,
        skip_when_already_exists: bool = False,
        fail_when_dag_is_paused: bool = False,
        deferrable: bool = False,
        durable: bool = True,
        note: str | None = None,
        openlineage_inject_parent_info: bool = True,
        **kwargs: Any,
    ) -> None:
        if "execution_date" in kwargs and current().version.old_spellings:
            current().old_arguments.setdefault(("execution_date", current().location()))
            logical_date = kwargs.pop("execution_date")
        super().__init__(**kwargs)
        self.trigger_dag_id, self.trigger_run_id, self.conf = trigger_dag_id, trigger_run_id, conf
        self.logical_date, self.run_after, self.reset_dag_run = logical_date, run_after, reset_dag_run
        self.wait_for_completion, self.poke_interval = wait_for_completion, poke_interval
        self.allowed_states = [DagRunState(state) for state in allowed_states or ["success"]]
        self.failed_states = [DagRunState(state) for state in (["failed"] if failed_states is None else failed_states)]
        self.skip_when_already_exists, self.fail_when_dag_is_paused = skip_when_already_exists, fail_when_dag_is_paused
        self.deferrable, self.durable = deferrable, durable and current().version.triggers_reconnect
        self._run: Run | None = None

    def execute(self, context: Context) -> None:
        ti: TaskInstance = context["ti"]
        if self._run:  # it has waited
            return self._judge(self._run.state)
        if ti.api.graph_of(self.trigger_dag_id) is None:
            if current().policy.missing_dag(self.trigger_dag_id):
                return None
            raise AirflowRuntimeError(f"There is no DAG named {self.trigger_dag_id} to trigger.")
        if self.fail_when_dag_is_paused and self.trigger_dag_id in ti.api.scheduler.paused:
            raise AirflowException(f"The DAG {self.trigger_dag_id} is paused, and fail_when_dag_is_paused is set.")
        run = self._run = self._earlier_run(ti) or self._trigger(ti)
        ti.xcom_push("trigger_run_id", run.run_id)
        if not self.wait_for_completion:
            return None
        ends = self.allowed_states + self.failed_states
        if run.state in ends:
            return self._judge(run.state)
        watch = Watch([(run.dag_id, run.run_id)], timedelta(seconds=self.poke_interval or 1), lambda: run.state in ends)
        if self.deferrable:
            trigger = RunTrigger(watch, lambda: run.state if watch.is_over() else None)
            self.defer(trigger=trigger, method_name="execute_complete")
        raise PokeAgain(FOREVER, frees_its_slot=False, watch=watch)

    def execute_complete(self, context: Context, event: Any = None) -> None:
        self._judge(event)

    def _judge(self, state: str) -> None:
        if state in self.failed_states:
            raise AirflowException(f"The run of {self.trigger_dag_id} that it waited for ended {state}.")

    def _earlier_run(self, ti: TaskInstance) -> Run | None:
        """A later try goes back to the run that an earlier one made, unless it waited for that run and it failed."""
        run = ti.api.run_named(self.trigger_dag_id, ti.stored.get("trigger_run_id", "")) if self.durable else None
        if run is None or (self.reset_dag_run and run.run_id == self.trigger_run_id):
            return None
        return None if self.wait_for_completion and run.state in self.failed_states else run

    def _trigger(self, ti: TaskInstance) -> Run:
        conf = json.loads(self.conf if self.conf and isinstance(self.conf, str) else json.dumps(self.conf))
        dates = self._dates(ti)
        run_id = str(self.trigger_run_id or f"manual__{dates.run_after.isoformat()}")
        history = ti.api.scheduler.history[self.trigger_dag_id]
        same_id = ti.api.run_named(self.trigger_dag_id, run_id)
        if same_id and self.reset_dag_run:
            ti.api.clear(same_id, list(same_id))
        elif same_id or (dates.logical_date and history.on(dates.logical_date)):
            message = f"{self.trigger_dag_id} already has a run with that {'id' if same_id else 'logical date'}."
            raise AirflowSkipException(message) if self.skip_when_already_exists else AirflowFailException(message)
        else:
            ti.api.trigger_from(ti.instance, self.trigger_dag_id, run_id, dates, conf)
        ti.stored["trigger_run_id"] = run_id
        run = ti.api.run_named(self.trigger_dag_id, run_id)
        assert run
        return run

    def _dates(self, ti: TaskInstance) -> RunDates:
        # On a real clock no two triggers come at one instant, and none at the very instant that its own run was for.
        moment, history = now() + INSTANT, ti.api.scheduler.history[self.trigger_dag_id]
        while history.on(moment) or ti.api.run_named(self.trigger_dag_id, f"manual__{moment.isoformat()}"):
            moment += INSTANT
        run_after = None if self.run_after is NOTSET else _parsed(self.run_after)
        if self.logical_date is NOTSET:
            date = moment if self.run_after is NOTSET else None
        else:
            date = _parsed(self.logical_date)
        return RunDates(date, None, None, run_after or date or moment)


def _parsed(moment: Any) -> datetime | None:
    if moment is not None and not isinstance(moment, str | datetime):
        raise TypeError(f"A triggered run's date is a datetime, text or None, and not {moment!r}.")
    return in_utc(datetime.fromisoformat(moment) if isinstance(moment, str) else moment) if moment else None
