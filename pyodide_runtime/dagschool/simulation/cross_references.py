"""The explanations that cross DAGs, each with the runs and tasks that a reader can go on to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from dagschool.engine.explain import names
from dagschool.engine.run import Run
from dagschool.protocol.dags import Place, Reason
from dagschool.sdk.assets import Asset
from dagschool.sdk.types import ExternalWait
from dagschool.simulation.causes import MAX_DATES, explain_external_wait, why_made, why_no_run
from dagschool.simulation.deployment import Deployment
from dagschool.simulation.links import links_of
from dagschool.simulation.view import short_time

MAX_PLACES = 8


class CrossReferences:
    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment
        self._sources: dict[str | Asset, list[tuple[str, str]]] = defaultdict(list)  # tasks that trigger or update it
        self._consumers: dict[Asset, list[str]] = defaultdict(list)
        self._schedules: dict[str, list[Asset]] = defaultdict(list)
        self._outlets: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))  # by DAG, then task
        for dag_id, loaded in deployment.dags.items():
            for link in links_of(loaded):
                asset = link.asset and deployment.assets.resolve(link.asset)
                if link.task_id and link.kind != "waits_for":
                    self._sources[asset or link.target].append((dag_id, link.task_id))
                if asset and link.task_id:
                    self._outlets[dag_id][link.task_id].append(asset.name)
                elif asset:
                    self._consumers[asset].append(dag_id)
                    self._schedules[dag_id].append(asset)
        events = (event for each in deployment.assets.events.values() for event in each)
        self._with_events = {(event.source_dag_run.run, event.source_task_id) for event in events}
        self._made: dict[Run, dict[str, list[Run]]] = defaultdict(lambda: defaultdict(list))  # by run, then task
        for run in deployment.scheduler.runs:
            for source, task_id in self._origins(run):
                self._made[source][task_id].append(run)

    def of_dag(self, dag_id: str) -> list[Reason]:
        if not (reasons := why_no_run(self._deployment, dag_id)):
            return []
        if (queue := self._deployment.asset_runs.get(dag_id)) and queue.missed:
            missed = {event.asset: (event.source_dag_run.run, event.source_task_id) for event in queue.missed}
            return [_reason(" ".join(reasons), (self._place(*origin) for origin in missed.values()))]
        sources = self._sources[dag_id] + [each for asset in self._schedules[dag_id] for each in self._sources[asset]]
        return [_reason(" ".join(reasons), (self._latest(*source) for source in dict.fromkeys(sources)))]

    def of_asset(self, asset: Asset) -> list[Reason]:
        events, producers = self._deployment.assets.events[asset], self._sources[asset]
        updates = "It gets an event when a try of one of these tasks succeeds."
        if events:
            updates += f" The last came at {short_time(events[-1].timestamp.isoformat(timespec='seconds'))} UTC."
        consumers = dict.fromkeys(self._consumers[asset])
        return [
            _reason(
                updates if producers else "No task here has it as an outlet.", (self._latest(*p) for p in producers)
            ),
            _reason(
                "These DAGs are scheduled on it." if consumers else "No DAG here is scheduled on it.",
                (self._latest(dag_id, None) for dag_id in consumers),
            ),
        ]

    def of_run(self, run: Run) -> list[Reason]:
        reasons = []
        if why := why_made(self._deployment, run):
            reasons.append(_reason(why, (self._place(*origin) for origin in self._origins(run))))
        for instance, wait in self._deployment.executor.external_waits(run).items():
            reasons.append(_reason(explain_external_wait(self._deployment, wait), self._found(wait), *instance))
        made, outlets = self._made.get(run, {}), self._outlets[run.dag_id]
        for task_id in outlets | made:
            runs, assets = made.get(task_id, []), names(outlets.get(task_id, []))
            text = f"That led to {'this DAG run' if len(runs) == 1 else 'these DAG runs'}." if runs else ""
            if task_id not in outlets:
                text = f"It triggered {'this DAG run' if len(runs) == 1 else 'these DAG runs'}."
            elif (run, task_id) in self._with_events:
                text = f"It updated {assets}. {text or 'That led to no DAG run.'}"
            else:
                text = f"It has not updated {assets}. Only a try that succeeds does."
            reasons.append(_reason(text, map(self._place, runs), task_id))
        return reasons

    def _origins(self, run: Run) -> Iterable[tuple[Run, str]]:
        dag_run = self._deployment.dag_run(run)
        if events := dag_run.consumed_asset_events:
            return dict.fromkeys((event.source_dag_run.run, event.source_task_id) for event in events)
        return [(source.run, source.task.task_id)] if (source := dag_run.triggered_by) else []

    def _found(self, wait: ExternalWait) -> Iterator[Place]:
        """What a sensor looks at, or the nearest runs in place of one that does not exist."""
        history = self._deployment.scheduler.history[wait.dag_id]
        missing = [date for date in wait.logical_dates if not history.on(date)]
        for date in history.nearest(missing[0], MAX_DATES) if missing else wait.logical_dates:
            if (run := history.on(date)) and wait.task_ids and not missing:
                yield from (self._place(run, task_id) for task_id in wait.task_ids)
            elif run:
                yield self._place(run)

    def _latest(self, dag_id: str, task_id: str | None) -> Place:
        if latest := next(reversed(self._deployment.dag_runs[dag_id].values()), None):
            return self._place(latest.run, task_id)
        label = f"{dag_id}/{task_id}" if task_id else dag_id
        return {"dag_id": dag_id, "run_id": None, "task_id": task_id, "label": label, "state": None}

    def _place(self, run: Run, task_id: str | None = None) -> Place:
        task_id = task_id if task_id in run.instances else None
        label = f"{run.dag_id}/{task_id}" if task_id else run.dag_id
        if run.logical_date and (not task_id or len(self._deployment.dag_runs[run.dag_id]) > 1):
            label += f", {short_time(run.logical_date.isoformat(timespec='seconds'))}"
        state = run.state_of(task_id) if task_id else run.state
        return {"dag_id": run.dag_id, "run_id": run.run_id, "task_id": task_id, "label": label, "state": state.value}


def _reason(text: str, places: Iterable[Place], task_id: str | None = None, map_index: int = -1) -> Reason:
    return {"task_id": task_id, "map_index": map_index, "text": text, "places": list(islice(places, MAX_PLACES))}
