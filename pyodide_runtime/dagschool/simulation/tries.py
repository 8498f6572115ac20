"""One try, from its start to its end: runs the task's code or supposes a result, and says how it ended."""

import sys
from datetime import datetime, timedelta

from dagschool.engine.explain import names
from dagschool.engine.run import Instance
from dagschool.engine.states import State
from dagschool.engine.worker import Outcome
from dagschool.errors import Refusal
from dagschool.sdk import DagFile
from dagschool.sdk.arguments import not_simulated
from dagschool.sdk.exceptions import (
    AirflowFailException,
    AirflowSensorTimeout,
    AirflowSkipException,
    AirflowTaskTerminated,
    AirflowTaskTimeout,
)
from dagschool.sdk.imports import NoSuchName, NotInDagschool, gap_behind
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.operators.skipping import cut_off, unchosen
from dagschool.sdk.output import Transcript
from dagschool.sdk.running import execution
from dagschool.sdk.running.backoff import retry_delay
from dagschool.sdk.running.context import Context
from dagschool.sdk.running.dag_run import DagRun
from dagschool.sdk.running.isolation import Snapshot
from dagschool.sdk.running.task_instance import NotYet, TaskInstance
from dagschool.sdk.tracebacks import as_refusal, describe
from dagschool.simulation.scenario import Suppositions, key_in

USUAL_DURATION = timedelta(minutes=1)
MOST_LOG_CHARACTERS = 20_000
_FINAL = (AirflowFailException, AirflowSensorTimeout, AirflowTaskTerminated)
_HOSTS = ("dagschool.host", "dagschool.worker")  # what they raise stops the simulation, and not just the try
_CALLBACKS = {
    State.SUCCESS: "on_success_callback",
    State.SKIPPED: "on_skipped_callback",
    State.UP_FOR_RETRY: "on_retry_callback",
    State.FAILED: "on_failure_callback",
}


class SupposedFailure(Exception):
    pass


class Try:
    def __init__(self, file: DagFile, task: BaseOperator, instance: Instance, run: DagRun, now: datetime) -> None:
        self.task_id, self.map_index, self.try_number = task.task_id, instance.map_index, instance.try_number
        self.started_at = now
        self.ended_at: datetime | None = None  # if it is left to run its course
        self.printed = Transcript(MOST_LOG_CHARACTERS)  # by the task's own code
        self.ending = ""  # the engine's last words in the log
        self.error: Refusal | None = None
        self._file, self._definition, self._instance = file, task, instance
        self._prepared = False
        self._variables: Snapshot | None = None
        self._retry_after: timedelta | None = None
        self.ti: TaskInstance | None = TaskInstance(task, instance, run, now)  # dropped once the try is over
        run.xcoms.forget(self.task_id, self.map_index)

    @property
    def log(self) -> str:
        return self.log_until(self.ending)

    def log_until(self, ending: str) -> str:
        """The log with other last words, as when the try is cut short from outside."""
        printed = str(self.printed)
        return printed + "\n" * (printed[-1:] not in ("", "\n")) + ending

    def proceed(self, now: datetime, supposed: Suppositions, what_if: bool, feeds_a_map: bool) -> Outcome:
        """Go on until the try ends, or until its sensor has to wait."""
        ti, here, outer_streams = self.ti, self._file.guest, (sys.stdout, sys.stderr)
        assert ti
        here.ti, here.now, ti.xcoms.reader = ti, now, self.task_id
        sys.stdout = sys.stderr = self.printed
        try:
            if not self._prepared:
                ti.context, ti.running_since = Context(ti), now
            return self._outcome(ti, now, supposed, what_if, feeds_a_map)
        finally:
            sys.stdout, sys.stderr = outer_streams
            here.ti, ti.xcoms.reader = None, ""
            if ti.changes_before is not None:
                self._hang_up(ti)
            if self._variables and not (self.ti and self._prepared):
                self._forget_variables(self._variables)

    def _outcome(self, ti: TaskInstance, now: datetime, supposed: Suppositions, what_if: bool, feeds: bool) -> Outcome:
        minutes = key_in(supposed.minutes, self._instance)
        left = timedelta(minutes=supposed.minutes[minutes] if minutes else 0)
        error: BaseException | None = None
        try:
            ti.spend(timedelta(0))  # a sensor's wait may have used up its execution_timeout
            reason = self._suppose(ti, supposed, what_if) or self._run_or_refuse(ti, feeds)
            length, left = left, timedelta(0)
            ti.spend(length)
            if (flaky := key_in(supposed.flaky, self._instance)) and self.try_number <= supposed.flaky[flaky]:
                ti.skips = ()
                ti.xcoms.forget_result(self.task_id, self.map_index, ti.task.multiple_outputs)
                raise SupposedFailure("The worker was lost after the code had run.")
            state = State.SUCCESS
        except NotYet as pause:
            return self._pause(ti, now, pause)
        except (Refusal, NotInDagschool, NoSuchName) as refusal:
            raise as_refusal(refusal, self._file.guest, self._file.source) from None
        except BaseException as raised:
            if type(raised).__module__ in _HOSTS:
                raise
            error = raised
            state, reason = self._judge(raised, ti)
        ti.phase = state
        duration = self._file.guest.now - now
        if not isinstance(error, AirflowTaskTimeout | AirflowSensorTimeout):
            if not minutes:  # the usual minute is made up, so it trips no timeout
                duration += min(USUAL_DURATION, ti.task.execution_timeout or USUAL_DURATION)
            duration += left
        self.ended_at = ti.end_date = self._file.guest.now = now + duration
        if not what_if and (callbacks := getattr(ti.task, _CALLBACKS[state])):
            ti.context["exception"] = error if state is not State.SKIPPED else None
            execution.call_back(callbacks, ti.context)
        self.ending = (self.error.traceback + "\n" if self.error and self.error.traceback else "") + reason
        self.ti = None
        if state is State.UP_FOR_RETRY:
            if (wait := self._retry_after) is None:
                wait = retry_delay(self._definition, ti.own_run.logical_date, self.try_number)
            return Outcome(state, duration, f"{reason} The next try comes after {wait}.", wait)
        return Outcome(state, duration, reason, skips=ti.skips if state is State.SUCCESS else ())

    def _suppose(self, ti: TaskInstance, supposed: Suppositions, what_if: bool) -> str | None:
        """If the scenario says how this try ends, end it so and say why."""
        instance, task = self._instance, self._definition
        if key_in(supposed.fail, instance):
            raise SupposedFailure("The scenario supposes that it fails.")
        if key_in(supposed.skip, instance):
            raise AirflowSkipException("The scenario supposes that it skips.")
        if chooser := key_in(supposed.choose, instance):
            ti.skips = tuple(skipped_by(task, supposed.choose[chooser]))
            return f"The scenario supposes its choice. {_decision(ti.skips)}"
        if what_if or key_in(supposed.succeed, instance):
            return "It is supposed to succeed. Its code was not run."
        return None

    def _run_or_refuse(self, ti: TaskInstance, feeds_a_map: bool) -> str:
        """Code that catches a refusal goes on in a way that it would not on Airflow, so its ending does not count."""
        here = self._file.guest
        here.refusal = None
        try:
            return self._run(ti, feeds_a_map)
        except Exception as error:
            if gap := gap_behind(error):
                raise not_simulated(gap).with_traceback(error.__traceback__) from None
            raise
        finally:
            if here.refusal:
                raise here.refusal

    def _run(self, ti: TaskInstance, feeds_a_map: bool) -> str:
        if not self._prepared:
            self._prepared = True
            self._variables = Snapshot(self._file.guest, execution.own_code(self._definition))
            execution.prepare(ti, self._definition)
        value = execution.execute(ti, feeds_a_map and not self._definition.is_mapped)
        if ti.task.stands_in:
            return f"It is a stand-in: {ti.task.stands_in}."
        if ti.skips or ti.task.task_kind in ("branch", "short_circuit"):
            return f"Its code ran. {_decision(ti.skips)}"
        return "Its code ran with no error." if value is None else f"Its code ran and returned {_brief(value)}."

    def _pause(self, ti: TaskInstance, now: datetime, pause: NotYet) -> Outcome:
        ti.pokes += 1
        spent = self._file.guest.now - now
        if pause.frees_its_slot:
            self._prepared = False  # each visit to a worker starts the task afresh
            reason = f"Its poke found nothing, so it gives up its slot for {pause.wait}."
            return Outcome(State.UP_FOR_RESCHEDULE, spent, reason, pause.wait)
        wait = spent + pause.wait
        if timeout := ti.task.execution_timeout:
            wait = min(wait, ti.running_since + timeout + timedelta(microseconds=1) - now)
        return Outcome(State.RUNNING, wait)

    def _judge(self, error: BaseException, ti: TaskInstance) -> tuple[State, str]:
        if isinstance(error, AirflowSkipException):
            return State.SKIPPED, f"It skipped itself: {_sentence(str(error))}" if error.args else "It skipped itself."
        if isinstance(error, SupposedFailure):
            what = str(error)
        else:
            self.error = as_refusal(error, self._file.guest, self._file.source)
            what = f"Its code raised {_sentence(describe(error)[:300])}"
        if isinstance(error, _FINAL):
            return State.FAILED, f"{what} That kind of error is never retried."
        if ti.task.retry_policy:
            from dagschool.sdk.retry_policy import RetryAction, consult

            decision = consult(ti.task.retry_policy, error, ti.context)
            if decision.action is RetryAction.FAIL:
                return State.FAILED, f"{what} Its retry policy says not to retry."
            self._retry_after = decision.retry_delay
        if self.try_number < self._instance.last_try:
            return State.UP_FOR_RETRY, what
        return State.FAILED, f"{what} It has no retries{' left' * bool(self._instance.task.retries)}."

    def _forget_variables(self, variables: Snapshot) -> None:
        self._variables = None
        for name in filter(None, variables.restore()):
            message = f"A task changes `{name}`, but each try is a process of its own, so no other try sees that."
            self._file.guest.note(f"{message} Return the value, or store it.", self._definition.source_line)

    def _hang_up(self, ti: TaskInstance) -> None:
        """As when a worker's process ends, whatever was not committed is lost."""
        world = ti.own_run.world
        world.warehouse.rollback()
        world.warehouse.isolation_level = world.warehouse.row_factory = None
        wrote = world.warehouse.total_changes != ti.changes_before
        world.warehouse_users[self.task_id] = wrote or world.warehouse_users.get(self.task_id, False)
        ti.changes_before = None


def skipped_by(task: BaseOperator, choice: object) -> list[str]:
    if task.operator_class.task_kind == "short_circuit":
        arguments = getattr(task, "fixed", vars(task))
        return [] if choice else cut_off(task, arguments.get("ignore_downstream_trigger_rules", True))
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
