"""Answers the scheduler's questions from the DAG files and a scenario's overrides."""

import sys
from collections import defaultdict
from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import partial
from time import monotonic

from dagschool.engine.clock import Clock
from dagschool.engine.executor import Outcome
from dagschool.engine.run import EndReason, Instance, Run
from dagschool.engine.states import RunState, State
from dagschool.errors import Location, Refusal
from dagschool.execution.context import exported_variables
from dagschool.execution.dag_run import DagRun
from dagschool.execution.isolation import Processes
from dagschool.execution.lifecycle import run_callbacks
from dagschool.execution.models import models_for
from dagschool.execution.overrides import Overrides
from dagschool.execution.tries import Try
from dagschool.loading import LoadedDag
from dagschool.loading.serialization import expand_input_of
from dagschool.protocol.dags import NoteKind
from dagschool.sdk.environment import Note
from dagschool.sdk.types import ExternalWait
from dagschool.time_limit import TimeUp

DEFAULT_MAP_LENGTH = 1
MAX_TRIES = 1_000  # of one task instance
MAX_POKES = 25_000  # in one try. A sensor's defaults allow 10,080
MAX_REPEATS = 100_000  # retries and pokes after the first, over all tasks
_LIMIT_ADVICE = "Use fewer retries, a longer poke_interval or a shorter timeout."


class LocalExecutor:
    def __init__(
        self,
        clock: Clock,
        dags: Mapping[str, LoadedDag],
        dag_run: Callable[[Run], DagRun],
        after_run: Callable[[Run], None],
        what_if: bool,
    ) -> None:
        self.overrides: dict[str, Overrides] = defaultdict(Overrides)  # by DAG id
        self.tries: dict[Run, list[Try]] = defaultdict(list)
        self.processes = Processes()
        self.repeats = 0
        self.try_length = timedelta(minutes=1)  # unless an override gives one
        self._clock, self._dags, self._dag_run, self._after_run = clock, dags, dag_run, after_run
        self.what_if = what_if
        self._waiting: dict[Instance, Try] = {}  # between two pokes, or deferred

    def note(self, message: str, location: Location, kind: NoteKind = "info") -> None:
        self.processes.notes[Note(message, location.line, kind, location.file)] = None

    def attempt(self, instance: Instance) -> Outcome:
        run, task, overrides = instance.run, instance.task, self.overrides[instance.run.dag_id]
        current = self._waiting.pop(instance, None)
        if not current or current.try_number != instance.try_number:
            current = Try(self._dags[run.dag_id], instance, self._dag_run(run), self._clock.now, self.try_length)
            self.tries[run].append(current)
        self._check_limits(instance, current.ti.pokes if current.ti else 0)
        if self.what_if and task.kind == "branch" and task.task_id not in overrides.choose:
            self.note(f"No path is picked for the branch {task.task_id}, so it follows all.", task.location)
        started = monotonic()
        try:
            outcome = current.proceed(self._clock.now, self.processes, overrides, self.what_if)
        except TimeUp as stop:
            if monotonic() - started < 1 and self.repeats > MAX_TRIES:
                stop.progress = f"By then there had been {self.repeats:,} retries and pokes. {_LIMIT_ADVICE}"
            raise
        if current.ti:
            self._waiting[instance] = current
        return outcome

    def _check_limits(self, instance: Instance, pokes: int) -> None:
        self.repeats += pokes > 0 or instance.try_number > 1
        if instance.try_number > MAX_TRIES:
            problem = f"{instance.name} needs more than {MAX_TRIES:,} tries, which is the limit. Give it fewer retries."
        elif pokes > MAX_POKES:
            problem = (
                f"The sensor {instance.name} has poked {MAX_POKES:,} times in one try, which is the limit. "
                "Give it a longer poke_interval or a shorter timeout."
            )
        elif self.repeats > MAX_REPEATS:
            problem = (
                f"The scenario has had {MAX_REPEATS:,} retries and pokes, which is the limit. The last was of "
                f"{instance.name}. {_LIMIT_ADVICE}"
            )
        else:
            return
        raise Refusal.at(instance.task.location, problem)

    def external_waits(self, run: Run) -> dict[tuple[str, int], ExternalWait]:
        """By task id and map index, what each sensor of another DAG's run looked for in its last try."""
        waits = {(each.task_id, each.map_index): each.waiting_for for each in self.tries[run]}
        return {instance: wait for instance, wait in waits.items() if wait}

    def width(self, instance: Instance) -> int | None:
        task, run, overrides = instance.task, instance.run, self.overrides[instance.run.dag_id]
        mapped = expand_input_of(self._dags[run.dag_id].dag.task_dict[task.task_id])
        assert mapped
        owner, expand_input = mapped
        if not expand_input.sources:
            return expand_input.literal_width
        if not self.what_if and not any(source in overrides.succeed for source in expand_input.sources):
            xcoms = self._dag_run(run).xcoms
            xcoms.reader = task.task_id
            return expand_input.width(xcoms)
        if any(State.SUCCESS not in run.states([source]) for source in expand_input.sources):
            return None
        if (width := overrides.lengths.get(owner, overrides.lengths.get(task.task_id))) is None:
            self.note(f"No length is set for the mapped {owner}, so it is {DEFAULT_MAP_LENGTH}.", task.location)
        return DEFAULT_MAP_LENGTH if width is None else width

    def run_ended(self, run: Run) -> None:
        callback = "on_success_callback" if run.state is RunState.SUCCESS else "on_failure_callback"
        if (
            getattr(self._dags[run.dag_id].dag, callback)
            and not self.what_if
            and self.tries[run]
            and run.end_reason is not EndReason.MARKED
        ):
            self._run_dag_callbacks(run, callback)
        self._after_run(run)

    def _run_dag_callbacks(self, run: Run, name: str) -> None:
        """They get the context of the last task that ended as the run did, and write to its log."""
        latest_first = [(each, run.instances[each.task_id][max(each.map_index, 0)]) for each in self.tries[run][::-1]]
        last, instance = next((pair for pair in latest_first if pair[1].state == str(run.state)), latest_first[0])
        process, now, outer = self.processes.start(self._dags[run.dag_id], last.task_id), self._clock.now, sys.stdout
        models = models_for(self._dags[run.dag_id].version)
        ti = models.task_instance(process.task, instance, self._dag_run(run), now)
        ti.context, ti.phase, ti.environment = models.context(ti), instance.state, process.environment
        ti.context["reason"] = str(run.end_reason)
        process.resume(partial(exported_variables, ti))
        ti.environment.ti, ti.environment.now, sys.stdout = ti, now, last.printed
        try:
            run_callbacks(ti, getattr(process.task.dag, name))
        finally:
            ti.environment.ti, sys.stdout = None, outer
            process.suspend()
        process.end()
