"""How DAGs are tied to each other and to assets, as far as their files say."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dagschool.engine.graph import reachable
from dagschool.loading import LoadedDag
from dagschool.protocol.dags import LinkKind
from dagschool.sdk.assets import Asset, AssetAll, AssetCondition


class Link(NamedTuple):
    kind: LinkKind
    task_id: str | None
    target: str  # an asset's name or a DAG's id
    asset: Asset | None = None


def asset_condition(loaded: LoadedDag) -> AssetCondition | None:
    assets = loaded.schedule.timetable.assets
    if isinstance(assets, list | tuple | set):
        return AssetAll(*assets)
    return assets if isinstance(assets, AssetCondition) else None


def assets_of(loaded: LoadedDag) -> Iterator[Asset]:
    if condition := asset_condition(loaded):
        yield from condition.assets()
    for task in loaded.dag.tasks:
        yield from (each for each in (*task.inlets, *task.outlets) if isinstance(each, Asset))


def links_of(loaded: LoadedDag) -> Iterator[Link]:
    if condition := asset_condition(loaded):
        yield from (Link("scheduled_on", None, asset.name, asset) for asset in condition.assets())
    for task in loaded.dag.tasks:
        yield from (Link("updates", task.task_id, each.name, each) for each in task.outlets if isinstance(each, Asset))
        if (
            isinstance(dag_id := task.arguments.get("external_dag_id"), str)
            and task.operator_class.task_kind == "sensor"
        ):
            yield Link("waits_for", task.task_id, dag_id)
        if isinstance(dag_id := task.arguments.get("trigger_dag_id"), str):
            yield Link("triggers", task.task_id, dag_id)


def tasks_by_link(dags: Mapping[str, LoadedDag]) -> dict[tuple[LinkKind, str], list[tuple[str, str]]]:
    """The DAG's and the task's id of each link that a task makes, by its kind and target."""
    found: dict[tuple[LinkKind, str], list[tuple[str, str]]] = {}
    for dag_id, loaded in dags.items():
        for link in links_of(loaded):
            if link.task_id:
                found.setdefault((link.kind, link.target), []).append((dag_id, link.task_id))
    return found


def started_by_others(dags: Mapping[str, LoadedDag]) -> set[str]:
    """The DAGs with no timed runs that another of these triggers, or updates an asset for."""
    links = [(dag_id, link) for dag_id, loaded in dags.items() for link in links_of(loaded)]
    updated = {link.target for _, link in links if link.kind == "updates"}
    started = {link.target for dag_id, link in links if link.kind == "triggers" and link.target != dag_id}
    started |= {dag_id for dag_id, link in links if link.kind == "scheduled_on" and link.target in updated}
    return {dag_id for dag_id in started & dags.keys() if not dags[dag_id].schedule.timetable.periodic}


def waited_for(dags: Mapping[str, LoadedDag], dag_id: str) -> set[str]:
    """The DAGs that this one's sensors wait for, and those that theirs do."""

    def targets(one: str) -> list[str]:
        return [link.target for link in links_of(dags[one]) if link.kind == "waits_for" and link.target in dags]

    return reachable([dag_id], targets)
