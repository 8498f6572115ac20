"""What the commands that take DAG files have to say of each DAG, as the lines that `--json` prints."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from dagschool.engine.explain import explain
from dagschool.engine.run import Run
from dagschool.errors import Refusal
from dagschool.loading import DagBag, LoadedDag
from dagschool.loading.paths import GivenPath, error_line
from dagschool.protocol.dags import Note
from dagschool.simulation import Deployment, find_races, load_for, options_for, simulate
from dagschool.simulation.causes import why_made, why_no_run
from dagschool.simulation.notes import grouped, load_notes
from dagschool.simulation.scenario import for_graph, named_tasks, require_tasks
from dagschool.simulation.scheduled_runs import first_runs
from dagschool.simulation.view import Json, dates_view, notes_view, result_view, run_why, waits_view


def lines_for(given: str, scenario: Json, answer: Callable[[DagBag, Json], Iterator[Json]]) -> Iterator[Json]:
    """Each names its file."""
    path = GivenPath(given, options_for(scenario).version)
    try:
        bag = load_for(path.project, scenario)
        yield from ({"file": path.shown(str(each.file))} | error_line(each) for each in bag.import_errors)
        for line in answer(bag, scenario) if bag.dags or not bag.import_errors else ():
            yield {"file": path.shown(bag.dags[line["dag_id"]].file.environment.filename)} | path.relocated(line)
    except Exception as error:
        yield {"file": given} | error_line(error)


def first_run_of_each(bag: DagBag, scenario: Json, explained: bool) -> Iterator[Json]:
    """The DAGs run together. One that gets no run that way, or is refused, is played by itself."""
    together, what_if = None, scenario.get("what_if")
    if len(bag.dags) > 1 and not what_if:
        with suppress(Refusal):
            together = simulate(bag, scenario).deployment
    if what_if and len(bag.dags) > 1 and not scenario.get("dag"):
        require_tasks({dag_id: each.graph for dag_id, each in bag.dags.items()}, bag.dags, named_tasks(scenario))

    def report(loaded: LoadedDag) -> Json:
        deployment, own = together, scenario | {"dag": loaded.dag_id}
        if what_if:
            fitted = own if scenario.get("dag") or len(bag.dags) == 1 else for_graph(own, loaded.graph)
            deployment = simulate(DagBag.of_one(loaded), fitted).deployment
        elif not (deployment and deployment.dag_runs[loaded.dag_id]):
            deployment = simulate(bag, own).deployment
        return _run_line(deployment, next(iter(deployment.dag_runs[loaded.dag_id].values())).run, explained)

    return _for_each_dag(bag, report, scenario.get("dag"))


def every_run(bag: DagBag, scenario: Json, explained: bool) -> Iterator[Json]:
    """In the order in which they were made. A person is also told why a DAG has no run."""
    deployment = simulate(bag, scenario).deployment
    notes = {dag_id: notes_view(deployment, dag_id) for dag_id in deployment.dags}
    for run in deployment.scheduler.runs:
        yield {"dag_id": run.dag_id} | _run_line(deployment, run, explained, notes[run.dag_id])
    for dag_id in deployment.dags if explained else ():
        if reasons := why_no_run(deployment, dag_id):
            yield {"dag_id": dag_id, "why_no_run": reasons}


def _run_line(deployment: Deployment, run: Run, explained: bool, notes: list[Note] | None = None) -> Json:
    line: Json = {"airflow": deployment.dags[run.dag_id].version.major, "run_id": run.run_id, "run_type": run.run_type}
    line |= {**dates_view(deployment.dag_run(run).dates), **result_view(run)}
    line["notes"] = notes_view(deployment, run.dag_id) if notes is None else notes
    if not explained:
        return line
    reasons = {(each.event.task_id, each.event.map_index): each.why for each in explain(run)}
    for wait in waits_view(deployment, run):
        reasons[wait["task_id"], wait["map_index"]] += f" {wait['why']}"
    for task in line["tasks"]:
        task["why"] = reasons.get((task["task_id"], task["map_index"]), "")
    tries = [
        {"task_id": each.task_id, "map_index": each.map_index, "try_number": each.try_number, "log": each.log}
        for each in deployment.executor.tries[run]
        if str(each.printed) or each.error
    ]
    return line | {"why": " ".join(filter(None, [run_why(deployment, run), why_made(deployment, run)])), "tries": tries}


def races(bag: DagBag, scenario: Json) -> Iterator[Json]:
    def report(loaded: LoadedDag) -> Json:
        found = find_races(bag, scenario | {"dag": loaded.dag_id})
        outcomes = [result_view(each.runs[0]) | {"order": each.scenario.get("order")} for each in found.outcomes]
        notes = notes_view(found.outcomes[0].deployment, loaded.dag_id)
        return {"outcomes": outcomes, "complete": found.complete, "differing": found.differing, "notes": notes}

    return _for_each_dag(bag, report)


def schedules(bag: DagBag, count: int) -> Iterator[Json]:
    def report(loaded: LoadedDag) -> Json:
        dates = [dates_view(each) for each in first_runs(loaded, count)]
        notes = grouped([note for note in load_notes(loaded) if note.kind != "stand_in"])
        return {"airflow": loaded.version.major, "schedule": loaded.schedule.summary, "runs": dates, "notes": notes}

    return _for_each_dag(bag, report)


def _for_each_dag(bag: DagBag, report: Callable[[LoadedDag], Json], only: str | None = None) -> Iterator[Json]:
    for loaded in bag.dags.values() if bag.dags and not only else [bag.pick(only)]:
        try:
            yield {"dag_id": loaded.dag_id} | report(loaded)
        except Exception as error:
            yield {"dag_id": loaded.dag_id} | error_line(error)
