"""What the commands that take DAG files have to say of each DAG, as the lines that `--json` prints."""

from collections.abc import Callable, Iterator
from pathlib import Path

from dagschool.engine.explain import explain, explain_run
from dagschool.errors import Refusal
from dagschool.sdk import DagFile
from dagschool.sdk.dag import DAG
from dagschool.sdk.freezing import schedule_of
from dagschool.simulation import Simulation, find_races, load_for
from dagschool.simulation.run_maker import first_runs
from dagschool.simulation.view import Json, dates_view, notes_view, result_view


def runs(source: str, path: Path, scenario: Json, explained: bool) -> Iterator[Json]:
    file = load_for(source, scenario, path)

    def report(dag: DAG) -> Json:
        simulation = Simulation(file, scenario | {"dag": dag.dag_id})
        (run,) = simulation.runs
        line = {**dates_view(simulation.dates(run)), **result_view(run), "notes": notes_view(simulation)}
        if explained:
            reasons = {(each.event.task_id, each.event.map_index): each.why for each in explain(run)}
            for task in line["tasks"]:
                task["why"] = reasons.get((task["task_id"], task["map_index"]), "")
            line |= {"why": explain_run(run), "tries": simulation.tries(run)}
        return line

    return _for_each_dag(file, report, scenario.get("dag"))


def races(source: str, path: Path, scenario: Json) -> Iterator[Json]:
    def report(dag: DAG) -> Json:
        found = find_races(source, scenario | {"dag": dag.dag_id}, path)
        outcomes = [result_view(each.runs[0]) | {"order": each.scenario.get("order")} for each in found.outcomes]
        notes = notes_view(found.outcomes[0])
        return {"outcomes": outcomes, "complete": found.complete, "differing": found.differing, "notes": notes}

    return _for_each_dag(load_for(source, scenario, path), report)


def schedules(source: str, path: Path, count: int, airflow2: bool) -> Iterator[Json]:
    file = load_for(source, {"airflow2": airflow2}, path)

    def report(dag: DAG) -> Json:
        schedule = schedule_of(dag, file.graphs[dag])
        return {"schedule": schedule.summary, "runs": [dates_view(dates) for dates in first_runs(schedule, count)]}

    return _for_each_dag(file, report)


def refusal_line(refusal: Refusal) -> Json:
    return {"error": refusal.with_line(), "line": refusal.line}


def _for_each_dag(file: DagFile, report: Callable[[DAG], Json], only: str | None = None) -> Iterator[Json]:
    for dag in file.dags if file.dags and not only else [file.pick(only)]:
        try:
            yield {"dag_id": dag.dag_id} | report(dag)
        except Refusal as refusal:
            yield {"dag_id": dag.dag_id} | refusal_line(refusal)
