"""One way in which a scenario ended, as a check reads it. Runs are known by their index."""

from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import Any

from dagschool.engine.names import instance_name, split_name
from dagschool.engine.run import Run
from dagschool.engine.states import FINISHED, State, summarise
from dagschool.errors import Refusal
from dagschool.execution.tries import Try
from dagschool.grading import wording
from dagschool.grading.verdict import Json
from dagschool.protocol.dags import DagView, RunEvent
from dagschool.schedules import RunDates
from dagschool.simulation import Simulation, simulate
from dagschool.simulation.scenario import instant

Row = tuple[Any, ...]

MAX_ROWS = 10_000


def play(source: str, scenario: Json) -> "Outcome":
    return Outcome(simulate(source, scenario))


def split_dag(name: str) -> tuple[str | None, str]:
    """The two parts of `dag_id/task_id`, where the first is optional."""
    dag_id, _, task = name.rpartition("/")
    return dag_id or None, task


class Outcome:
    """Where a method takes a task, one mapped instance may be named instead, as in `load[2]`."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self.runs: list[Run] = simulation.runs
        self.dag_id = simulation.dag_id
        self.dag_ids = list(simulation.deployment.dags)
        self.has_other_dags = len(simulation.deployment.dags) > 1
        self.is_usual = "order" not in simulation.scenario  # what tries of equal length give

    def of_dag(self, dag_id: str | None) -> "Outcome":
        """The same outcome, as another DAG of the file sees it."""
        return self if dag_id is None or dag_id == self.dag_id else Outcome(replace(self._simulation, dag_id=dag_id))

    @cached_property
    def view(self) -> DagView:
        return self._simulation.view()

    @property
    def has_steps(self) -> bool:
        """Without steps there is exactly one run."""
        return bool(self._simulation.scenario.get("steps"))

    @property
    def start_date(self) -> datetime | None:
        """In the DAG's own time zone."""
        dag = self._simulation.loaded.dag
        return dag.start_date and dag.start_date.astimezone(dag.zone)

    def find_runs(self, name: str | None) -> list[int]:
        """The run with this id or logical date, or all runs. A date alone matches any time on that day."""
        if name is None or "__" in name:
            return [index for index, run in enumerate(self.runs) if name in (None, run.run_id)]
        dates = {index: run.logical_date for index, run in enumerate(self.runs) if run.logical_date}
        exact = [index for index, date in dates.items() if date == instant(name)]
        return exact or [index for index, date in dates.items() if date.date().isoformat() == name]

    def name(self, run: int) -> str:
        date = self.runs[run].logical_date
        return f"the run for {wording.moment(date).removesuffix(' 00:00')}" if date else "the run with no logical date"

    def dates(self, run: int) -> RunDates:
        return self._simulation.dates(self.runs[run])

    def run_state(self, run: int) -> str:
        return self.runs[run].state.value

    def state(self, run: int, task: str) -> str:
        return summarise({each.state for each in self.runs[run] if task in (each.name, each.task.task_id)}).value

    def _events(self, run: int, task_id: str) -> list[RunEvent]:
        return [event for event in self.view["runs"][run]["events"] if event["task_id"] == task_id]

    def why(self, run: int, task_id: str) -> str:
        events = self._events(run, task_id)
        return next((event["why"] for event in events[::-1] if event["state"] == event["task_state"]), "")

    def why_it_started(self, run: int, task_id: str) -> str:
        return next((event["why"] for event in self._events(run, task_id) if event["state"] == State.SCHEDULED), "")

    def tries(self, run: int, task: str) -> list[Try]:
        tries = self._simulation.tries(self.runs[run])
        return [each for each in tries if task in (each.task_id, instance_name(each.task_id, each.map_index))]

    def ran(self, run: int, task: str) -> bool:
        definition = self._simulation.graph.tasks.get(task)
        needs_no_try = definition is not None and definition.is_empty
        return bool(self.tries(run, task)) or (needs_no_try and self.state(run, task) == State.SUCCESS)

    def ever_ran(self, task: str) -> bool:
        return any(self.ran(run, task) for run in range(len(self.runs)))

    def ever_tried(self, name: str) -> bool:
        """The name may be `dag_id/task_id`."""
        dag_id, task = split_dag(name)
        outcome = self.of_dag(dag_id)
        return any(outcome.tries(run, task) for run in range(len(outcome.runs)))

    def succeeded_in(self, task: str) -> list[int]:
        return [run for run in range(len(self.runs)) if self.state(run, task) == State.SUCCESS]

    def starts_before(self, run: int, task_id: str, other: str) -> bool:
        """Whether the task first started while the other was still unfinished."""
        latest: dict[int, State] = {}
        for event in self.runs[run].events:
            if event.task_id == other:
                latest.pop(-1, None)  # A mapped task has this index only until it expands.
                latest[event.map_index] = event.state
            elif event.task_id == task_id and event.state in (State.RUNNING, State.SUCCESS):
                return not latest or not FINISHED.issuperset(latest.values())
        return False

    def writes(self, task_id: str) -> bool:
        return self._simulation.deployment.warehouse_users.get(task_id, False)

    def decides(self, task_id: str) -> bool:
        """Whether what the task returns is a decision, which can be written in many ways."""
        return self._simulation.graph.tasks[task_id].kind in ("branch", "short_circuit", "sensor")

    def returned(self, run: int, task: str) -> Any:
        """For a whole mapped task, the list of what its instances returned."""
        task_id, index = split_name(task)
        pushed = self._simulation.xcom(self.runs[run]).get(task_id, {})
        values = {each: keys["return_value"] for each, keys in sorted(pushed.items()) if "return_value" in keys}
        return values.get(index) if index >= 0 or -1 in values else list(values.values()) or None

    def printed(self, run: int, task: str) -> str:
        """Over all its tries, its callbacks included."""
        return "".join(str(each.printed) for each in self.tries(run, task))

    def errors(self) -> dict[str, str]:
        """What each task's own code raised in its last try. Earlier ones were retried or cleared."""
        tries = ((run, each) for run in self.runs for each in self._simulation.tries(run))
        last = {(run.run_id, each.task_id, each.map_index): each for run, each in tries}
        return {each.task_id: str(each.error) for each in last.values() if each.error}

    def rows(self, query: str) -> tuple[list[str], list[Row]]:
        """The columns and rows of an author's query. Floats are rounded, as sums depend on the order of adding."""
        import sqlite3

        from dagschool.sql.metadata import attach_metadata
        from dagschool.sql.query import plain

        warehouse = self._simulation.warehouse
        try:
            if "metadata." in query:
                attach_metadata(warehouse, self.view)
            cursor = warehouse.execute(query)
            rows = [plain(row) for row in cursor.fetchmany(MAX_ROWS)]
        except sqlite3.Error as error:
            raise Refusal(str(error)) from None
        rounded = [tuple(round(cell, 6) if isinstance(cell, float) else cell for cell in row) for row in rows]
        return [column[0] for column in cursor.description], rounded
