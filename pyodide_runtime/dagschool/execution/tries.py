"""One try, from its start to its end: runs the task's code or takes the scenario's word, and says how it ended."""

import sys
from datetime import datetime, timedelta
from functools import partial

from dagschool.engine.executor import FOREVER, Outcome
from dagschool.engine.explain import names
from dagschool.engine.run import Instance
from dagschool.engine.states import State
from dagschool.errors import Abort, Refusal
from dagschool.execution import lifecycle
from dagschool.execution.context import exported_variables
from dagschool.execution.dag_run import DagRun
from dagschool.execution.deferral import Deferral
from dagschool.execution.isolation import Process, Processes
from dagschool.execution.models import models_for
from dagschool.execution.overrides import Overrides, key_in
from dagschool.execution.task_instance import TaskInstance
from dagschool.execution.xcom import round_trip
from dagschool.loading import LoadedDag
from dagschool.loading.imports import AttributeNotInDagschool, NotInDagschool, missing_from_worker
from dagschool.loading.output import CappedOutput
from dagschool.loading.tracebacks import as_refusal, describe
from dagschool.sdk.abstract_operator import AbstractOperator
from dagschool.sdk.assets import Asset
from dagschool.sdk.backoff import retry_delay
from dagschool.sdk.environment import not_simulated
from dagschool.sdk.exceptions import (
    AirflowFailException,
    AirflowSensorTimeout,
    AirflowSkipException,
    AirflowTaskTerminated,
    AirflowTaskTimeout,
    PokeAgain,
    TaskDeferred,
)
from dagschool.sdk.operators.skipping import short_circuited, unchosen
from dagschool.sdk.types import ExternalWait
from dagschool.sql.warehouse import changes

MAX_LOG_CHARACTERS = 20_000
_NEVER_RETRIED = (AirflowFailException, AirflowSensorTimeout, AirflowTaskTerminated)
_NO_TIME = timedelta(0)
_TIMEOUTS = (AirflowTaskTimeout, AirflowSensorTimeout)
_CALLBACKS = {
    State.SUCCESS: "on_success_callback",
    State.SKIPPED: "on_skipped_callback",
    State.UP_FOR_RETRY: "on_retry_callback",
    State.FAILED: "on_failure_callback",
}


class SimulatedFailure(Exception):
    pass


class Try:
    def __init__(self, loaded: LoadedDag, instance: Instance, run: DagRun, now: datetime, length: timedelta) -> None:
        task = loaded.dag.task_dict[instance.task.task_id]
        self.task_id, self.map_index, self.try_number = task.task_id, instance.map_index, instance.try_number
        self.started_at = now
        self.ended_at: datetime | None = None  # if it is left to run its course
        self.printed = CappedOutput(MAX_LOG_CHARACTERS)  # by the task's own code
        self.ending = ""  # the engine's last words in the log
        self.error: Refusal | None = None
        self._loaded, self._definition, self._instance = loaded, task, instance
        self._default_length = length
        self.waiting_for: ExternalWait | None = None
        self._deferral: Deferral | None = None
        self._prepared = False
        self._process: Process | None = None
        self._retry_after: timedelta | None = None
        self.ti: TaskInstance | None = models_for(loaded.version).task_instance(
            task, instance, run, now
        )  # dropped once the try is over
        run.xcoms.forget(self.task_id, self.map_index)

    @property
    def log(self) -> str:
        return self.log_until(self.ending)

    @property
    def _own_task(self) -> AbstractOperator:
        """The task in the import of the file that this try runs in."""
        return self._process.task if self._process else self._definition

    def log_until(self, ending: str) -> str:
        """The log with other last words, as when the try is cut short from outside."""
        printed = str(self.printed)
        return printed + "\n" * (printed[-1:] not in ("", "\n")) + ending

    def proceed(self, now: datetime, processes: Processes, overrides: Overrides, what_if: bool) -> Outcome:
        """Go on until the try ends, or until its sensor has to wait."""
        ti, outer_streams = self.ti, (sys.stdout, sys.stderr)
        assert ti
        if not (what_if or self._process):
            self._process = processes.start(self._loaded, self.task_id)
        if process := self._process:
            process.resume(partial(exported_variables, ti))
        here = ti.environment = process.environment if process else processes.activate(self._loaded.file)
        here.ti, here.now, ti.xcoms.reader, ti.xcoms.is_in_try = ti, now, self.task_id, True
        sys.stdout = sys.stderr = self.printed
        try:
            if not self._prepared:
                ti.context, ti.running_since = models_for(self._loaded.version).context(ti), now
            outcome = self._outcome(ti, now, overrides, what_if)
        finally:
            sys.stdout, sys.stderr = outer_streams
            self.waiting_for = ti.waiting_for
            here.ti, ti.xcoms.reader, ti.xcoms.is_in_try = None, "", False
            if ti.changes_before is not None:
                self._close_connection(ti)
            if process:
                process.suspend()
        if process and outcome.state is not State.RUNNING:
            self._process = None
            process.end()
        return outcome

    def _outcome(self, ti: TaskInstance, now: datetime, overrides: Overrides, what_if: bool) -> Outcome:
        minutes = key_in(overrides.minutes, self._instance)
        left = timedelta(minutes=overrides.minutes[minutes]) if minutes else _NO_TIME
        error: BaseException | None = None
        try:
            ti.spend(_NO_TIME)  # a sensor's wait may have used up its execution_timeout
            reason = self._override(ti, overrides, what_if) or self._run_or_refuse(ti)
            length, left = left, _NO_TIME
            ti.spend(length)
            if (flaky := key_in(overrides.flaky, self._instance)) and self.try_number <= overrides.flaky[flaky]:
                ti.skips = ()
                ti.xcoms.forget_result(self.task_id, self.map_index, ti.task.multiple_outputs)
                raise SimulatedFailure("The worker was lost after the code had run.")
            state, extras = State.SUCCESS, self._outlet_extras(ti)
        except PokeAgain as pause:
            return self._pause(ti, now, pause)
        except TaskDeferred:
            assert self._deferral
            self._prepared, ti.pokes = False, ti.pokes + 1
            return self._deferral.outcome(ti.environment.now - now)
        except (Refusal, NotInDagschool, AttributeNotInDagschool) as refusal:
            raise as_refusal(refusal, ti.environment) from None
        except Abort:
            raise
        except BaseException as raised:
            error = raised
            state, reason = self._state_after(raised, ti)
        ti.phase = state
        duration = ti.environment.now - now
        if not isinstance(error, _TIMEOUTS):
            if not minutes:  # the usual length is made up, so it trips no timeout
                duration += min(self._default_length, ti.task.execution_timeout or self._default_length)
            duration += left
        self.ended_at = ti.end_date = ti.environment.now = now + duration
        also = [State.SUCCESS] * (state is State.SKIPPED and self._loaded.version.skip_calls_success_callback)
        for kind in () if what_if else (state, *also):
            if callbacks := getattr(ti.task if self._prepared else self._own_task, _CALLBACKS[kind]):
                ti.context["exception"] = error if state is not State.SKIPPED else None
                lifecycle.run_callbacks(ti, callbacks)
        self.ending = (self.error.traceback + "\n" if self.error and self.error.traceback else "") + reason
        self.ti = None
        if state is State.UP_FOR_RETRY:
            if (wait := self._retry_after) is None:
                wait = retry_delay(self._definition, ti.own_run.logical_date, self.try_number)
            return Outcome(state, duration, f"{reason} The next try comes after {wait}.", wait)
        if state is not State.SUCCESS:
            return Outcome(state, duration, reason)
        on_finish = partial(ti.own_run.api.update_assets, self._instance, extras) if extras else None
        return Outcome(state, duration, reason, skips=ti.skips, on_finish=on_finish)

    @staticmethod
    def _outlet_extras(ti: TaskInstance) -> dict[Asset, object]:
        return {
            outlet: round_trip(ti.context["outlet_events"][outlet].extra)
            for outlet in ti.task.outlets
            if isinstance(outlet, Asset)
        }

    def _override(self, ti: TaskInstance, overrides: Overrides, what_if: bool) -> str | None:
        """If the scenario says how this try ends, end it so and say why."""
        instance, task = self._instance, self._definition
        if key_in(overrides.fail, instance):
            raise SimulatedFailure("The scenario makes it fail.")
        if key_in(overrides.skip, instance):
            raise AirflowSkipException("The scenario makes it skip.")
        if chooser := key_in(overrides.choose, instance):
            ti.skips = tuple(skipped_by(task, overrides.choose[chooser]))
            return f"The scenario makes its choice. {_decision(ti.skips)}"
        if what_if or key_in(overrides.succeed, instance):
            return "The scenario lets it succeed. Its code was not run."
        return None

    def _run_or_refuse(self, ti: TaskInstance) -> str:
        """Code that catches a refusal goes on in a way that it would not on Airflow, so its ending does not count."""
        here = ti.environment
        here.refusal = None
        try:
            return self._run(ti)
        except TaskDeferred as deferred:
            self._deferral = Deferral(deferred, here.now)
            raise
        except SystemExit as exit_:
            if exit_.code or not here.version.exit_zero_succeeds:
                raise
            return "Its code exited with 0, which this version of Airflow takes for a success."
        except Exception as error:
            if gap := missing_from_worker(error):
                raise not_simulated(gap).with_traceback(error.__traceback__) from None
            raise
        finally:
            if here.refusal:
                raise here.refusal

    def _run(self, ti: TaskInstance) -> str:
        if not self._prepared:
            self._prepared = True
            lifecycle.prepare(ti, self._own_task)
        value = lifecycle.execute(
            ti, self.task_id in self._loaded.graph.mapped_over and not self._definition.is_mapped, self._deferral
        )
        if ti.task.stand_in_behavior:
            return f"It is a stand-in: {ti.task.stand_in_behavior}."
        if ti.skips or ti.task.task_kind in ("branch", "short_circuit"):
            return f"Its code ran. {_decision(ti.skips)}"
        return "Its code ran with no error." if value is None else f"Its code ran and returned {_brief(value)}."

    def _pause(self, ti: TaskInstance, now: datetime, pause: PokeAgain) -> Outcome:
        ti.pokes += 1
        spent = ti.environment.now - now
        if pause.frees_its_slot:
            self._prepared = False  # each visit to a worker starts the task afresh
            until = "until a poke would find something" if pause.watch else f"for {pause.wait}"
            reason = f"Its poke found nothing, so it gives up its slot {until}."
            return Outcome(State.UP_FOR_RESCHEDULE, spent, reason, pause.wait, watch=pause.watch)
        wait = pause.wait if pause.wait == FOREVER else spent + pause.wait
        if timeout := ti.task.execution_timeout:
            wait = min(wait, ti.running_since + timeout + timedelta(microseconds=1) - now)
        return Outcome(State.RUNNING, spent, wait=wait, watch=pause.watch)

    def _state_after(self, error: BaseException, ti: TaskInstance) -> tuple[State, str]:
        if isinstance(error, AirflowSkipException):
            return State.SKIPPED, f"It skipped itself: {_sentence(str(error))}" if error.args else "It skipped itself."
        if isinstance(error, SimulatedFailure):
            what = str(error)
        else:
            self.error = as_refusal(error, ti.environment)
            what = f"Its code raised {_sentence(describe(error)[:300])}"
        if isinstance(error, _NEVER_RETRIED):
            return State.FAILED, f"{what} That kind of error is never retried."
        if ti.task.retry_policy:
            from dagschool.sdk.retry_policy import RetryAction, evaluate_policy

            decision = evaluate_policy(ti.task.retry_policy, error, ti.context)
            if decision.action is RetryAction.FAIL:
                return State.FAILED, f"{what} Its retry policy says not to retry."
            self._retry_after = decision.retry_delay
        if self.try_number < self._instance.last_try:
            return State.UP_FOR_RETRY, what
        return State.FAILED, f"{what} It has no retries{' left' * bool(self._instance.task.retries)}."

    def _close_connection(self, ti: TaskInstance) -> None:
        """As when a worker's process ends, whatever was not committed is lost."""
        api = ti.own_run.api
        api.warehouse.rollback()
        api.warehouse.isolation_level = api.warehouse.row_factory = None
        wrote = changes(api.warehouse) != ti.changes_before
        api.warehouse_users[self.task_id] = wrote or api.warehouse_users.get(self.task_id, False)
        ti.changes_before = None


def skipped_by(task: AbstractOperator, choice: object) -> list[str]:
    if task.operator_class.task_kind == "short_circuit":
        return [] if choice else short_circuited(task, task.arguments.get("ignore_downstream_trigger_rules", True))
    if task.operator_class.task_kind != "branch":
        raise Refusal(f"{task.task_id} is neither a branch nor a short circuit, so it has no choice to make.")
    try:
        return unchosen(task, choice)
    except Exception as error:
        raise Refusal(str(error)) from None


def _decision(skipped: tuple[str, ...]) -> str:
    return f"It skips {names(skipped)}." if skipped else "It skips nothing."


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."


def _brief(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 200 else f"{text[:200]}…"
