"""What the commands that take DAG files have to say of each DAG, as the lines that `--json` prints."""

from collections.abc import Callable, Iterator

from dagschool.engine.explain import explain, explain_run
from dagschool.errors import Refusal
from dagschool.loading import DagBag, LoadedDag, Project
from dagschool.simulation import find_races, load_for, simulate
from dagschool.simulation.notes import schedule_notes
from dagschool.simulation.timed_runs import first_runs
from dagschool.simulation.view import Json, dates_view, notes_view, result_view


def runs(project: Project, scenario: Json, explained: bool) -> Iterator[Json]:
    bag = load_for(project, scenario)

    def report(loaded: LoadedDag) -> Json:
        simulation = simulate(bag, scenario | {"dag": loaded.dag_id})
        (run,) = simulation.runs
        notes = notes_view(simulation.deployment, loaded.dag_id)
        line = {**dates_view(simulation.dates(run)), **result_view(run), "notes": notes}
        if explained:
            reasons = {(each.event.task_id, each.event.map_index): each.why for each in explain(run)}
            for task in line["tasks"]:
                task["why"] = reasons.get((task["task_id"], task["map_index"]), "")
            tries = [
                {"task_id": each.task_id, "map_index": each.map_index, "try_number": each.try_number, "log": each.log}
                for each in simulation.tries(run)
                if str(each.printed) or each.error
            ]
            line |= {"why": explain_run(run), "tries": tries}
        return line

    return _for_each_dag(bag, report, scenario.get("dag"))


def races(project: Project, scenario: Json) -> Iterator[Json]:
    bag = load_for(project, scenario)

    def report(loaded: LoadedDag) -> Json:
        found = find_races(bag, scenario | {"dag": loaded.dag_id})
        outcomes = [result_view(each.runs[0]) | {"order": each.scenario.get("order")} for each in found.outcomes]
        notes = notes_view(found.outcomes[0].deployment, loaded.dag_id)
        return {"outcomes": outcomes, "complete": found.complete, "differing": found.differing, "notes": notes}

    return _for_each_dag(bag, report)


def schedules(project: Project, count: int, airflow2: bool) -> Iterator[Json]:
    def report(loaded: LoadedDag) -> Json:
        dates = [dates_view(each) for each in first_runs(loaded, count)]
        notes = [note._asdict() for note in schedule_notes(loaded)]
        return {"schedule": loaded.schedule.summary, "runs": dates, "notes": notes}

    return _for_each_dag(load_for(project, {"airflow2": airflow2}), report)


def error_line(error: Exception) -> Json:
    if isinstance(error, Refusal):
        return {"error": error.with_line(), "line": error.line}
    return {"error": f"Dagschool could not finish this. {type(error).__name__}: {error}", "line": None}


def _for_each_dag(bag: DagBag, report: Callable[[LoadedDag], Json], only: str | None = None) -> Iterator[Json]:
    for loaded in bag.dags.values() if bag.dags and not only else [bag.pick(only)]:
        try:
            yield {"dag_id": loaded.dag_id} | report(loaded)
        except Exception as error:
            yield {"dag_id": loaded.dag_id} | error_line(error)
