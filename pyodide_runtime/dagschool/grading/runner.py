"""Simulates one answer in the situations of a check, in every finishing order that matters."""

from collections.abc import Hashable, Sequence
from json import dumps

from dagschool.grading.outcome import Outcome
from dagschool.grading.verdict import Json
from dagschool.loading import DagBag
from dagschool.simulation import Simulation, find_races, load_for

# Work is counted in changes of state, which is the same on every machine. A solution must be searched in full within
# `SOLUTION_EVENTS`, which keeps its check under half a second in the browser. Any answer may take twice that;
# from then on each situation is still simulated, but in the usual order alone.
SOLUTION_EVENTS = 6_000
ANSWER_EVENTS = 2 * SOLUTION_EVENTS


class Runner:
    """`steps` are taken after each scenario's own. Rules share many situations, and each is simulated once."""

    def __init__(self, source: str, steps: Sequence[Json] = (), airflow2: bool = False, races: bool = True) -> None:
        self.races = races
        self.source, self._steps, self._version = source, steps, {"airflow2": True} if airflow2 else {}
        self._loaded: dict[str, DagBag] = {}
        self._outcomes: dict[str, list[Outcome]] = {}
        self.events = 0

    def load(self, scenario: Json) -> DagBag:
        options = {name: scenario[name] for name in ("variables", "airflow2", "stand_ins") if scenario.get(name)}
        options |= self._version
        if (name := key(options)) not in self._loaded:
            self._loaded[name] = load_for(self.source, options)
        return self._loaded[name]

    def outcomes(self, scenario: Json, dag: str | None = None) -> list[Outcome]:
        """Each way in which the scenario can end. The first is what tries of equal length give."""
        if (name := key(scenario)) not in self._outcomes:
            whole = scenario | self._version | {"steps": [*scenario.get("steps", ()), *self._steps]}
            budget = ANSWER_EVENTS - self.events if self.races else 0
            races = find_races(self.load(whole), whole, max_events=budget, aspect=_shared_data)
            self.events += races.events
            self._outcomes[name] = [Outcome(each) for each in races.outcomes]
        return [outcome.of_dag(dag) for outcome in self._outcomes[name]]

    def remembered(self, scenario: Json) -> list[Outcome]:
        return self._outcomes.get(key(scenario), [])


def key(scenario: Json) -> str:
    return dumps(scenario, sort_keys=True)


def _shared_data(simulation: Simulation) -> Hashable:
    """Two tasks that share the warehouse can leave other rows in another order, though every state is the same."""
    if len(simulation.deployment.warehouse_users) < 2:
        return None
    warehouse = simulation.warehouse
    tables = warehouse.execute("SELECT replace(name, '`', '``') FROM sqlite_master WHERE type = 'table'").fetchall()
    rows = ((table, repr(row)) for (table,) in tables for row in warehouse.execute(f"SELECT * FROM `{table}`"))
    return tuple(sorted(rows))
