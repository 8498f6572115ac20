"""Plays a file of the reader's own: with stand-ins for what is not here, and within what a page can draw."""

from collections.abc import Mapping
from datetime import tzinfo
from typing import cast

from dagschool.analysis.code import Code
from dagschool.dag_review.choices import Choices
from dagschool.engine.graph import Graph
from dagschool.engine.names import split_name
from dagschool.engine.run import MAX_INSTANCES
from dagschool.errors import Refusal
from dagschool.loading import DagBag, LoadedDag
from dagschool.loading.loader import MAX_OUTPUT_CHARACTERS
from dagschool.loading.output import CappedOutput
from dagschool.protocol.playground import PlaygroundReply
from dagschool.protocol.scenario import FileRequest, Scenario
from dagschool.schedules.formatting import shown_zone
from dagschool.sdk.environment import FIXED_DATE
from dagschool.service import Json
from dagschool.service.projects import limits_of, project_of, scenario_of
from dagschool.service.timeline import rows_of
from dagschool.service.timeline_chart import chart
from dagschool.simulation import load_for, simulate
from dagschool.simulation.scenario import TASK_KEYS

MAX_CHARACTERS = 500_000
MAX_TASKS = 1_000
MAX_DEPENDENCIES = 3_000
MAX_DRAWN_INSTANCES = 5_000
MAX_EVENTS = 100_000


def answer(request: FileRequest) -> PlaygroundReply:
    output = CappedOutput(MAX_OUTPUT_CHARACTERS)
    known: Json = {}
    try:
        with limits_of(request):
            bag, asked = load_request(request, output)
            known = {"dag_ids": list(bag.dags), "variables": list(bag.files[0].environment.variables_read)}
            scenario, dropped = _without_missing_tasks(asked, bag)
            for loaded in [bag.pick(scenario["dag"])] if "dag" in scenario else bag.dags.values():
                _require_drawable(loaded.graph, scenario)
            simulation = simulate(bag, scenario)
        if sum(len(run.events) for run in simulation.deployment.scheduler.runs) > MAX_EVENTS:
            raise Refusal(f"The playground can replay at most {MAX_EVENTS:,} changes of state, and this makes more.")
    except Refusal as refusal:
        refusal.partial_reply = known | {"stdout": str(output)}
        raise
    view = simulation.view()
    prefixes = (
        {f"{dag_id}/": each for dag_id, each in bag.dags.items()} if view.get("others") else {"": simulation.loaded}
    )
    return {
        "dag_ids": list(bag.dags),
        "stdout": str(output),
        "variables": list(bag.files[0].environment.variables_read),
        "scenario": cast(Scenario, scenario),
        "dropped": dropped,
        "view": view,
        "dates": {
            each["dag_id"]: chart(
                rows_of(simulation.of_dag(each["dag_id"]), each), {}, zone_of(bag.dags[each["dag_id"]])
            )
            for each in (view, *view.get("others", ()))
        },
        "choices": {
            prefix + task_id: options
            for prefix, loaded in prefixes.items()
            for task_id, options in Choices(loaded, Code(loaded)).offered().items()
        },
        "lengths": {
            prefix + task.task_id: prefix + task.expansion.owner
            for prefix, loaded in prefixes.items()
            for task in loaded.graph.tasks.values()
            if task.expansion and task.expansion.sources
        },
    }


def load_request(request: FileRequest, output: CappedOutput | None = None) -> tuple[DagBag, Json]:
    """The request's file and scenario, as all of the playground's operations read them."""
    if len(request["source"]) > MAX_CHARACTERS:
        raise Refusal(f"The playground takes a file of at most {MAX_CHARACTERS:,} characters.")
    scenario = scenario_of(request)
    return load_for(project_of(request), scenario, output=output, max_tasks=MAX_TASKS), scenario


def zone_of(loaded: LoadedDag) -> tzinfo:
    return shown_zone(loaded.schedule.timetable, loaded.dag.zone, loaded.schedule.start_date or FIXED_DATE)


def _without_missing_tasks(scenario: Json, bag: DagBag) -> tuple[Json, list[str]]:
    """The scenario without what it simulates for tasks that an edit has taken away, and the names of those."""
    fitted, dropped = dict(scenario), list[str]()
    if bag.dags and "dag" in fitted and fitted["dag"] not in bag.dags:
        dropped.append(fitted.pop("dag"))
    bag.pick(fitted.get("dag"))  # refuses a file with no DAG

    def fits(key: str, name: str) -> bool:
        dag_id, _, bare = str(name).rpartition("/")
        wanted = dag_id or fitted.get("dag")
        return any(fits_in(each.graph, key, name, bare) for each in bag.dags.values() if wanted in (None, each.dag_id))

    def fits_in(graph: Graph, key: str, name: str, bare: str) -> bool:
        if not (task := graph.tasks.get(split_name(bare)[0])):
            return key == "lengths" and bare in graph.groups
        if key != "choose":
            return True
        followed = scenario[key][name]
        if task.kind == "branch" and isinstance(followed, list):
            return all(each in graph.tasks or each in graph.groups for each in followed)
        return task.kind == "short_circuit"

    for key in TASK_KEYS:
        if isinstance(given := scenario.get(key), list | Mapping):
            kept = [name for name in given if fits(key, name)]
            dropped += [name for name in given if not fits(key, name)]
            fitted[key] = {name: given[name] for name in kept} if isinstance(given, Mapping) else kept
    return fitted, dropped


def _require_drawable(graph: Graph, scenario: Json) -> None:
    lengths = scenario.get("lengths", {})
    widths = [
        t.expansion.width or lengths.get(t.expansion.owner, 1) if t.expansion else 1 for t in graph.tasks.values()
    ]
    dependencies = sum(len(task.children) for task in graph.tasks.values())
    for count, limit, what in (
        (dependencies, MAX_DEPENDENCIES, "dependencies"),
        (sum(widths), MAX_DRAWN_INSTANCES, "task instances"),
    ):
        if count > limit:
            raise Refusal(
                f"The playground draws at most {limit:,} {what}, and {graph.dag_id} has {count:,}. "
                f"`dagschool what-if` takes up to {MAX_INSTANCES:,} task instances."
            )
