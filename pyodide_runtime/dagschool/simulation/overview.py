"""One picture of all DAGs and assets: their graph, and every run on one timeline."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import accumulate, pairwise
from math import log2
from textwrap import shorten

from dagschool.engine.explain import counted, frames, names
from dagschool.engine.mermaid import escaped
from dagschool.engine.run import Run
from dagschool.engine.states import RunState, State
from dagschool.protocol.dags import NodeChange, Overview, OverviewNode, RunTrack
from dagschool.sdk.assets import Asset
from dagschool.simulation.causes import IN_WHAT_IF
from dagschool.simulation.cross_references import CrossReferences
from dagschool.simulation.deployment import Deployment
from dagschool.simulation.links import asset_condition, assets_of, links_of

# A time, the clock's tick, and whether it is a change of a run, which follows those of its tasks.
Point = tuple[datetime, int, bool]
Node = str | Asset  # a DAG is known by its id

MAX_SCHEDULE_CHARACTERS = 40
_MOST_TELLING_FIRST = RunState.RUNNING, RunState.QUEUED, RunState.FAILED, RunState.SUCCESS
_ARROWS = {"updates": "-->", "scheduled_on": "-->", "waits_for": '-.->|"sensor"|', "triggers": '-->|"triggers"|'}


def has_overview(deployment: Deployment, dag_id: str) -> bool:
    """A DAG is shown alone if it has no assets, no link with another DAG, and all the runs."""
    return (
        any(assets_of(deployment.dags[dag_id]))
        or any(run.dag_id != dag_id for run in deployment.scheduler.runs)
        or any(dag_id in (source, target) and source != target for source, _, target in _edges(deployment))
    )


def overview(deployment: Deployment) -> Overview:
    timeline, references = _Timeline(deployment), CrossReferences(deployment)
    edges = list(dict.fromkeys(_edges(deployment)))
    ids = {node: f"n{index}" for index, node in enumerate(dict.fromkeys(_nodes(deployment)))}
    parents = defaultdict(list)
    for source, _, target in edges:
        parents[target].append(_title(source))
    has_task_links = any(kind in ("waits_for", "triggers") for _, kind, _ in edges)
    nodes: list[OverviewNode] = []
    for node, node_id in ids.items():
        runs = [] if isinstance(node, Asset) else [each.run for each in deployment.dag_runs[node].values()]
        nodes.append(
            {
                "kind": "asset" if isinstance(node, Asset) else "dag",
                "name": node.name if isinstance(node, Asset) else node,
                "title": _title(node),
                "node": node_id,
                "parents": parents[node],
                "changes": timeline.of_asset(node) if isinstance(node, Asset) else timeline.of_dag(runs),
                "runs": timeline.tracks(runs, references),
                "reasons": references.of_asset(node) if isinstance(node, Asset) else references.of_dag(node),
            }
        )
    boxes = [f"{node_id}@{{ {_box(deployment, node)} }}" for node, node_id in ids.items()]
    arrows = [f"{ids[source]} {_ARROWS[kind]} {ids[target]}" for source, kind, target in edges]
    return {
        "title": " and ".join(counted(n, word) for n, word in _sizes(deployment, len(ids)) if n),
        "summary": _summary(deployment) + f" {IN_WHAT_IF}" * (deployment.what_if and has_task_links),
        "mermaid": "\n  ".join(["flowchart LR", *boxes, *arrows]),
        "nodes": nodes,
        "times": [moment.isoformat(timespec="seconds") for moment in timeline.times],
        "positions": timeline.positions(),
    }


def _nodes(deployment: Deployment) -> Iterator[Node]:
    """In the file's order, each DAG after the assets that it is scheduled on and before its others."""
    for dag_id, loaded in deployment.dags.items():
        if condition := asset_condition(loaded):
            yield from map(deployment.assets.resolve, condition.assets())
        yield dag_id
        yield from map(deployment.assets.resolve, assets_of(loaded))


def _edges(deployment: Deployment) -> Iterator[tuple[Node, str, Node]]:
    for dag_id, loaded in deployment.dags.items():
        for link in links_of(loaded):
            other = deployment.assets.resolve(link.asset) if link.asset else link.target
            if link.asset or other in deployment.dags:
                yield (dag_id, link.kind, other) if link.kind in ("updates", "triggers") else (other, link.kind, dag_id)


def _title(node: Node) -> str:
    """`@asset` gives a DAG and an asset one name."""
    return f"{node.name} (asset)" if isinstance(node, Asset) else node


def _box(deployment: Deployment, node: Node) -> str:
    if isinstance(node, Asset):
        return f'shape: stadium, label: "{escaped(node.name)}<br/>asset"'
    loaded = deployment.dags[node]
    schedule = "no schedule" if loaded.schedule.summary == "None" else loaded.schedule.summary
    if (condition := asset_condition(loaded)) and not loaded.schedule.timetable.periodic:
        schedule = f"on {condition.in_words()}"
    schedule = shorten(schedule, MAX_SCHEDULE_CHARACTERS, placeholder=" ...")
    return f'shape: rounded, label: "{escaped(node)}<br/>{escaped(schedule)}"'


def _sizes(deployment: Deployment, nodes: int) -> list[tuple[int, str]]:
    return [(len(deployment.dags), "DAG"), (nodes - len(deployment.dags), "asset")]


def _summary(deployment: Deployment) -> str:
    states = Counter(run.state for run in deployment.scheduler.runs)
    if not states:
        return "No DAG run was made."
    counts = ", ".join(f"{states[state]:,} {state}" for state in RunState if states[state])
    without = [dag_id for dag_id, runs in deployment.dag_runs.items() if not runs]
    return f"{counted(states.total(), 'DAG run')}: {counts}." + f" {names(without)} got no run." * bool(without)


class _Timeline:
    """Numbers the points at which anything changes. Step 0 comes before them all."""

    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment
        runs = deployment.scheduler.runs
        self._frames = {run: [(next(events).at, tick, False) for tick, events in frames(run)] for run in runs}
        self._changes = {run: list(_changes(run, deployment.dag_run(run).dates.run_after)) for run in runs}
        points = {point for each in self._frames.values() for point in each}
        points.update(point for changes in self._changes.values() for point, _ in changes)
        self._steps = {point: step for step, point in enumerate(sorted(points), start=1)}
        times = [point[0] for point in self._steps] or [deployment.clock.now]
        self.times = [times[0], *times[: len(self._steps)]]

    def positions(self) -> list[float]:
        """From 0 to 100. On a true scale, a day between two runs or a week's timeout would hide the runs."""
        gaps = [0.1 + log2(1 + (after - before) / timedelta(minutes=1)) for before, after in pairwise(self.times)]
        total = sum(gaps) or 1
        return [round(100 * each / total, 2) for each in accumulate(gaps, initial=0.0)]

    def tracks(self, runs: list[Run], references: CrossReferences) -> list[RunTrack]:
        """Runs that overlap get rows of their own."""
        row_ends: list[int] = []
        rows = {}
        for run in sorted(runs, key=lambda run: self._changes[run][0][0]):
            first, last = (self._steps[self._changes[run][index][0]] for index in (0, -1))
            rows[run] = row = next((row for row, end in enumerate(row_ends) if end <= first), len(row_ends))
            row_ends[row : row + 1] = [last if run.ended_at else len(self.times)]
        return [
            {
                "run_id": run.run_id,
                "row": rows[run],
                "frames": [self._steps[point] for point in self._frames[run]],
                "changes": [{"step": self._steps[point], "state": state.value} for point, state in self._changes[run]],
                "reasons": references.of_run(run),
            }
            for run in runs
        ]

    def of_dag(self, runs: list[Run]) -> list[NodeChange]:
        found: list[NodeChange] = [{"step": 0, "state": State.NONE.value, "caption": "no run"}]
        latest: dict[Run, RunState] = {}
        counts: Counter[RunState] = Counter()
        changes = [(self._steps[point], run, state) for run in runs for point, state in self._changes[run]]
        for step, run, state in sorted(changes, key=lambda change: change[0]):
            if run in latest:
                counts[latest[run]] -= 1
            latest[run] = state
            counts[state] += 1
            shown = next(each for each in _MOST_TELLING_FIRST if counts[each])
            share = f" {counts[shown]}/{len(latest)}" * (len(latest) > 1)
            found.append({"step": step, "state": shown.value, "caption": f"{shown}{share}"})
        return found

    def of_asset(self, asset: Asset) -> list[NodeChange]:
        found: list[NodeChange] = [{"step": 0, "state": State.NONE.value, "caption": "no event"}]
        for count, event in enumerate(self._deployment.assets.events[asset], start=1):
            step = self._steps.get((event.timestamp, event.tick, False), found[-1]["step"])
            found.append({"step": step, "state": State.SUCCESS.value, "caption": counted(count, "event")})
        return found


def _changes(run: Run, run_after: datetime) -> Iterator[tuple[Point, RunState]]:
    """Being queued shows only if it lasts, and not before the run is due."""
    for (at, tick, state), following in zip(run.changes, [*run.changes[1:], None], strict=True):
        since = max(at, run_after) if state is RunState.QUEUED else at
        if state is not RunState.QUEUED or not following or following[0] - since >= timedelta(seconds=1):
            yield (since, tick, True), state
