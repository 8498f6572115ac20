"""What running a DAG gives back."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Literal

from dagschool.api import pictures
from dagschool.api.html import Displayable, Output, html, paragraph, prose, strong
from dagschool.api.sources import Source, simulate_source
from dagschool.api.tables import Rows
from dagschool.errors import Refusal
from dagschool.protocol.dags import DagView, RunView
from dagschool.schedules import RunDates
from dagschool.service import Json
from dagschool.service.sql import answer_on
from dagschool.simulation import Simulation
from dagschool.simulation.scenario import makes_default_run
from dagschool.simulation.view import dag_view, instance_name
from dagschool.sql.metadata import attach_metadata
from dagschool.sql.warehouse import open_warehouse


class Run(Displayable):
    """One run of a DAG. A task is named by its id, and a mapped instance as `id[2]`."""

    def __init__(self, dag: DagView, view: RunView, dates: RunDates, xcom: dict[str, dict[int, Json]]) -> None:
        self._dag, self._view, self._xcom = dag, view, xcom
        self.dag_id: str = dag["dag_id"]
        self.run_id: str = view["run_id"]
        self.run_type: str = view["run_type"]
        self.dates = dates
        self.state: str = view["run_state"]
        self.states: dict[str, str | None] = {instance_name(task): task["state"] for task in view["tasks"]}
        self.tries: dict[str, int] = {instance_name(task): task["try_number"] for task in view["tasks"]}

    def why(self, task: str | None = None) -> str:
        """The reason for a task's state, or for the run's."""
        if task is None:
            return " ".join([self._view["why"], *(each["why"] for each in [self._view["made_by"]] if each)])
        last = next((event["why"] for event in reversed(self._about(task, "events"))), "It has no state yet.")
        return " ".join([last, *(wait["why"] for wait in self._about(task, "waits"))])

    def log(self, task: str) -> str:
        """What all the task's tries printed and raised."""
        return "\n".join(each["log"] for each in self._about(task, "tries"))

    def returned(self, task: str) -> Any:
        """The task's return value, or None."""
        [instance] = self._about(task, "tasks")
        return self._xcom.get(instance["task_id"], {}).get(instance["map_index"], {}).get("return_value")

    def _about(self, task: str, kind: Literal["tasks", "events", "tries", "waits"]) -> list[Any]:
        if task not in self.states:
            raise Refusal(f"The run has no task {task}. It has {', '.join(self.states)}.")
        return [each for each in self._view[kind] if instance_name(each) == task]

    def __repr__(self) -> str:
        return f"<Run {self.run_id} {self.state}: {self.states}>"

    def _outputs(self) -> Iterator[Output]:
        return pictures.draw_run(self._dag, self._view)


class Result(Displayable):
    """The runs that one scenario made of one DAG. If it made one, that run's states can be had from here."""

    def __init__(self, source: Source, simulation: Simulation, is_whole: bool = True) -> None:
        self._simulation, self._is_whole = simulation, is_whole
        self._view = dag_view(simulation.deployment, simulation.dag_id)
        self.source = source
        self.scenario: Json = dict(simulation.scenario)
        self.dag_id: str = self._view["dag_id"]
        self.notes: list[str] = [note["message"] for note in self._view["notes"]]
        self.why_no_run: list[str] = self._view["why_no_run"]
        self.runs = [
            Run(self._view, view, simulation.dates(run), simulation.xcom(run))
            for run, view in zip(simulation.runs, self._view["runs"], strict=True)
        ]

    @cached_property
    def dags(self) -> dict[str, "Result"]:
        """The same result as each DAG of the file sees it."""
        simulations = (replace(self._simulation, dag_id=dag_id) for dag_id in self._simulation.deployment.dags)
        return {each.dag_id: Result(self.source, each, is_whole=False) for each in simulations}

    @property
    def all_runs(self) -> list[Run]:
        """Of every DAG, in the order in which they were made."""
        runs = {(run.dag_id, run.run_id): run for result in self.dags.values() for run in result.runs}
        return [runs[run.dag_id, run.run_id] for run in self._simulation.deployment.scheduler.runs]

    @property
    def run(self) -> Run:
        if len(self.runs) != 1:
            raise Refusal(f"The scenario made {len(self.runs)} runs. Pick one from `runs`.")
        return self.runs[0]

    @property
    def state(self) -> str:
        return self.run.state

    @property
    def states(self) -> dict[str, str | None]:
        return self.run.states

    def then(self, *steps: Json, **step: Any) -> "Result":
        """Play the scenario again with more steps. One may be given as keywords: `clear=["load"], downstream=True`."""
        earlier, later = self.scenario.get("steps", ()), [*steps, step] if step else steps
        if makes_default_run(self.scenario) and not makes_default_run({"steps": later}):
            # The new steps would replace the run that was made by default, so make that one by a step too.
            first = self.all_runs[0]
            earlier = [
                {"unpause_until" if first.run_type == "scheduled" else "trigger": first.dates.run_after},
                *earlier,
            ]
        return Result(self.source, simulate_source(self.source, self.scenario | {"steps": [*earlier, *later]}))

    def query(self, sql: str) -> Rows:
        """Query a fresh copy of the warehouse and the metadata tables that the runs left."""
        warehouse = self._simulation.warehouse
        now = datetime.fromisoformat(warehouse.execute("SELECT datetime('now')").fetchone()[0]).replace(tzinfo=UTC)
        with closing(open_warehouse("", lambda: now)) as copy:
            warehouse.backup(copy)
            attach_metadata(copy, view := self._simulation.view())
            return Rows(answer_on(copy, sql, view["notes"]))

    def __repr__(self) -> str:
        return f"<Result {self.dag_id}: {self.runs}>"

    def _outputs(self) -> Iterator[Output]:
        return pictures.draw_all(self._simulation.view() if self._is_whole else self._view)


@dataclass(frozen=True)
class Races(Displayable):
    """Each result that finishing order can give. Unless the search is `complete`, there may be more."""

    outcomes: list[Result]
    differing: list[str]
    complete: bool

    def _outputs(self) -> Iterator[Output]:
        tasks = ", ".join(f"`{task_id}`" for task_id in self.differing)
        found = f"Finishing order gives {len(self.outcomes)} results, which differ in {tasks}."
        search = "" if self.complete else "The search is incomplete: there may be more."
        yield html(paragraph(prose(found) if len(self.outcomes) > 1 else "No race was found.", search))
        for number, outcome in enumerate(self.outcomes[: pictures.MAX_RUNS], start=1):
            yield html(paragraph(strong(f"Result {number}")))
            yield from outcome._outputs()
