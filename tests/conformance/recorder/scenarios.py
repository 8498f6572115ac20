"""Plays a scenario (see protocol/scenario.py) on real Airflow, and describes the result as observation.py does."""

from airflow.models import DagRun
from airflow.models.xcom import XComModelV2
from airflow.sdk.serde import deserialize
from airflow.utils.session import create_session
from sqlalchemy import select

from tests.conformance.observation import describe_run, instance_name, plain
from tests.conformance.recorder import clock, steps, warehouse
from tests.conformance.recorder.cluster import Cluster
from tests.conformance.recorder.files import Refused, Unplayable
from tests.conformance.recorder.suppositions import Suppositions

RUN_MAKERS = {"trigger", "unpause_until", "backfill"}


def answer(source, scenario, seed=None):
    warehouse.reset()
    cluster = Cluster(source, scenario.get("dag"), Suppositions(), seed)
    try:
        _play(cluster, scenario)
    except Refused as error:
        return {"refused": str(error)}
    except Unplayable as error:
        return {"unplayable": str(error)}
    with create_session() as session:
        runs = session.scalars(select(DagRun).order_by(DagRun.run_after, DagRun.id))
        return {
            "parents": {task.task_id: sorted(task.upstream_task_ids) for task in cluster.dag.tasks},
            "runs": {run.run_id: _describe(run, cluster, session) for run in runs},
            "warehouse": warehouse.contents(),
        }


def _play(cluster, scenario):
    if "order" in scenario:
        raise Unplayable("it names a finishing order")
    if any(not step.keys() & steps.STEPS.keys() for step in scenario.get("steps", ())):
        raise Unplayable("it has a step that only the live comparison takes")
    clock.move_to(clock.instant(steps.DEFAULT_DATE))
    steps.suppose(cluster, scenario)
    cluster.parse()
    script = scenario.get("steps", [])
    if scenario.get("logical_date"):
        script = [{"trigger": scenario["logical_date"]}, *script]
    if making := next((step for step in script if step.keys() & RUN_MAKERS), None):
        times = [steps.natural_time(cluster, step) for step in script if step is making or "at" in step]
        clock.move_to(min(times))
    else:
        steps.first_run(cluster)
    warehouse.run(scenario.get("warehouse", ""))
    for step in script:
        options = {key: value for key, value in step.items() if key != "at"}
        cluster.run(until=clock.instant(step["at"]) if "at" in step else None)
        if "backfill" in step:
            cluster.run(until=steps.natural_time(cluster, step))
        kind = next(key for key in options if key in steps.STEPS)
        steps.STEPS[kind](cluster, options.pop(kind), **options)
    cluster.run()


def _describe(run, cluster, session):
    instances = run.get_task_instances(session=session)
    indexes = {ti.id: ti.map_index if ti.task_id in _mapped(cluster.dag) else -1 for ti in instances}
    names = {ti.id: instance_name(ti.task_id, indexes[ti.id]) for ti in instances}
    values = session.scalars(select(XComModelV2).where(XComModelV2.task_instance_id.in_(names)))
    printed = cluster.printed_by_run.get(run.run_id)
    return describe_run(
        state=run.state,
        dates=[run.logical_date, run.data_interval_start, run.data_interval_end],
        instances=[(names[ti.id], ti.state, ti.try_number) for ti in instances],
        xcom=[(names[row.task_instance_id], row.key, _value(row.value)) for row in values],
        tries=[
            {
                "name": instance_name(one.ti.task_id, one.ti.map_index),
                "number": one.ti.try_number,
                "started_at": one.started_at,
                "ended_at": one.ended_at,
                "printed": one.printed.getvalue(),
                "error": one.result and one.result.error,
            }
            for one in cluster.ended
            if one.ti.run_id == run.run_id
        ],
        printed=printed.getvalue() if printed else "",
    )


def _mapped(dag):
    return {task.task_id for task in dag.tasks if task.get_needs_expansion()}


def _value(stored):
    try:
        return plain(deserialize(stored))
    except ImportError:  # an instance of one of the file's own classes
        return f"<{stored['__classname__'].rpartition('.')[2]}>" if "__classname__" in stored else stored
