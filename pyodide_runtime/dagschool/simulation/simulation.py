"""Loads a project for a scenario, plays it, and keeps the result."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from dagschool.engine.graph import Graph
from dagschool.engine.ordered_scheduler import Choose, replay_order
from dagschool.engine.run import Run
from dagschool.execution.tries import Try
from dagschool.loading import DagBag, LoadedDag, LoadOptions, Project, load
from dagschool.loading.output import CappedOutput
from dagschool.protocol.dags import DagView
from dagschool.schedules import RunDates
from dagschool.sdk.environment import MAX_TASKS, StrictPolicy
from dagschool.simulation.deployment import Deployment
from dagschool.simulation.garbage import rare_collections
from dagschool.simulation.overview import has_overview, overview
from dagschool.simulation.scenario import Json, check
from dagschool.simulation.steps import play
from dagschool.simulation.view import dag_view
from dagschool.versions import AIRFLOW_2, AIRFLOW_3

if TYPE_CHECKING:
    import sqlite3

Source = str | Project | DagBag  # a file's text, a project, or one that is loaded already


def load_for(source: Source, scenario: Json, output: CappedOutput | None = None, max_tasks: int = MAX_TASKS) -> DagBag:
    check(scenario)
    if isinstance(source, DagBag):
        return source
    return load(
        Project.of_text(source) if isinstance(source, str) else source, options_for(scenario, max_tasks), output
    )


def options_for(scenario: Json, max_tasks: int = MAX_TASKS) -> LoadOptions:
    """With stand-ins and no version named, a file that loads only on Airflow 2 is played as that."""
    policy = StrictPolicy
    if scenario.get("stand_ins"):
        from dagschool.loading.stand_ins import StandIns

        policy = StandIns
    version = AIRFLOW_2 if scenario.get("airflow2") else AIRFLOW_3
    is_chosen = scenario.get("airflow2") is not None or scenario.get("airflow3")
    fallback = AIRFLOW_2 if scenario.get("stand_ins") and not is_chosen else None
    return LoadOptions(version, scenario.get("variables", {}), policy, max_tasks, fallback)


@rare_collections()
def simulate(source: Source, scenario: Json | None = None, choose: Choose | None = None) -> Simulation:
    """`choose` decides the finishing order, unless the scenario gives one."""
    scenario = scenario or {}
    bag = load_for(source, scenario)
    dag_id = bag.pick(scenario.get("dag")).dag_id
    choose = replay_order(scenario["order"]) if "order" in scenario else choose
    deployment = Deployment(bag, bool(scenario.get("what_if")), scenario.get("warehouse", ""), choose)
    play(deployment, scenario)
    return Simulation(deployment, dag_id, scenario)


def simulate_cell(bag: DagBag, scenario: Json) -> Simulation | None:
    """A cell need not define any DAG."""
    if not bag.dags and any(file.environment.uncalled for file in bag.files):
        bag.pick()  # refuses, with the advice to call the function
    return simulate(bag, scenario) if bag.dags or "dag" in scenario else None


@dataclass
class Simulation:
    """A deployment after a scenario, as seen from one of its DAGs."""

    deployment: Deployment
    dag_id: str
    scenario: Json

    @property
    def loaded(self) -> LoadedDag:
        return self.deployment.dags[self.dag_id]

    @property
    def graph(self) -> Graph:
        return self.loaded.graph

    @property
    def runs(self) -> list[Run]:
        return [each.run for each in self.deployment.dag_runs[self.dag_id].values()]

    @property
    def warehouse(self) -> sqlite3.Connection:
        return self.deployment.warehouse

    def dates(self, run: Run) -> RunDates:
        return self.deployment.dag_run(run).dates

    def tries(self, run: Run) -> list[Try]:
        return self.deployment.executor.tries[run]

    def xcom(self, run: Run) -> dict[str, dict[int, dict[str, Any]]]:
        """By task id, then map index, then key."""
        return self.deployment.dag_run(run).xcoms.values

    @rare_collections()
    def view(self) -> DagView:
        """With the overview and the other DAGs, unless this one stands alone."""
        view = dag_view(deployment := self.deployment, self.dag_id)
        if has_overview(deployment, self.dag_id):
            view["overview"] = overview(deployment)
            view["others"] = [dag_view(deployment, dag_id) for dag_id in deployment.dags if dag_id != self.dag_id]
            notes = {(n["file"], n["line"], n["message"]): n for each in (view, *view["others"]) for n in each["notes"]}
            view["notes"] = list(notes.values())
        return view

    def of_dag(self, dag_id: str | None) -> Simulation:
        return replace(self, dag_id=self.deployment.bag.pick(dag_id).dag_id) if dag_id else self
