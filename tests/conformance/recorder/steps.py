"""The steps of a scenario, done through the calls behind Airflow's REST API."""

from datetime import timedelta

from airflow.models import DagRun, Pool, Variable
from airflow.models.backfill import ReprocessBehavior, _create_backfill
from airflow.models.taskinstance import clear_task_instances, find_relevant_relatives
from airflow.sdk.timezone import coerce_datetime
from airflow.timetables.base import TimeRestriction
from airflow.utils.session import create_session
from airflow.utils.state import DagRunState, TaskInstanceState
from airflow.utils.types import DagRunTriggeredByType, DagRunType
from sqlalchemy import delete, select

from tests.conformance.observation import split_name
from tests.conformance.recorder import clock, warehouse
from tests.conformance.recorder.files import Refused

DEFAULT_DATE = "2026-03-13T00:00:00+00:00"


def first_run(cluster):
    """The first scheduled run, or a manual one if the schedule makes none."""
    if info := _first_scheduled(cluster):
        clock.move_to(info.run_after)
        _create_run(cluster, DagRunType.SCHEDULED, info.logical_date, info.data_interval, info.run_after)
    else:
        span = cluster.dag._time_restriction
        date = max(clock.now(), span.earliest or clock.now())
        clock.move_to(min(date, span.latest or date))
        trigger(cluster, clock.now().isoformat())


def natural_time(cluster, step):
    """When a step that makes runs is taken, if the scenario does not say."""
    if "at" in step:
        return clock.instant(step["at"])
    if "backfill" in step:
        last = clock.instant(step["backfill"][-1])
        final = next(iter(cluster.dag.iter_dagrun_infos_between(last, last + timedelta(days=1500))), None)
        return (final.run_after if final else last) + timedelta(minutes=1)
    if "unpause_until" in step and (info := _first_scheduled(cluster)):
        return info.run_after
    return clock.instant(step.get("trigger") or DEFAULT_DATE)


def trigger(cluster, date, conf=None):
    logical_date = date and coerce_datetime(clock.instant(date))
    if logical_date and logical_date > clock.now():
        cluster.run(until=logical_date)
    interval = date and cluster.dag.timetable.infer_manual_data_interval(run_after=logical_date)
    _create_run(cluster, DagRunType.MANUAL, logical_date, interval, clock.now(), conf)


def unpause_until(cluster, date):
    cluster.unpaused_until = clock.instant(date)
    cluster.parse()


def backfill(cluster, dates, reprocess="none"):
    first, last = map(clock.instant, dates)
    try:
        _create_backfill(
            dag_id=cluster.dag_id,
            from_date=first,
            to_date=last,
            max_active_runs=10,
            reverse=False,
            dag_run_conf=None,
            triggering_user_name=None,
            reprocess_behavior=ReprocessBehavior(reprocess),
            run_on_latest_version=True,
        )
    except Exception as error:
        raise Refused(f"{type(error).__name__}: {error}".splitlines()[0]) from None
    cluster.parse()


def clear(cluster, names, run=None, downstream=False, exactly=False):
    parts = [split_name(name) for name in names]
    whole, single = {name for name, index in parts if index is None}, {part for part in parts if part[1] is not None}
    for run_id in _run_ids(run):
        with create_session() as session:
            targets = whole | single
            if downstream:
                where = {"dag": cluster.dag, "run_id": run_id, "session": session}
                targets |= set(find_relevant_relatives(whole, single, direction="downstream", **where))
            found = cluster.dag.clear(task_ids=list(targets), run_id=run_id, dry_run=True, session=session)
            found = [ti for ti in found if not exactly or {ti.task_id, (ti.task_id, ti.map_index)} & targets]
            whole_tasks = {(ti.dag_id, run_id, ti.task_id) for ti in found if ti.task_id in targets}
            clear_task_instances(found, session, run_on_latest_version=True, whole_task_keys=whole_tasks)


def mark(cluster, states, run=None):
    for run_id in _run_ids(run):
        for name, state in states.items():
            task_id, index = split_name(name)
            indexes = None if index is None else [index]
            cluster.dag.set_task_instance_state(
                task_id=task_id, map_indexes=indexes, run_id=run_id, state=TaskInstanceState(state)
            )


def sql(cluster, script):
    warehouse.run(script)


def suppose(cluster, suppositions):
    cluster.supposed.update(suppositions)
    with create_session() as session:
        if "variables" in suppositions:
            session.execute(delete(Variable))
            session.add_all(Variable(key=key, val=value) for key, value in suppositions["variables"].items())
        for name, slots in suppositions.get("pools", {}).items():
            Pool.create_or_update_pool(name, slots, description="", include_deferred=False, session=session)


def deploy(cluster, source):
    cluster.source = source
    cluster.parse()


STEPS = {step.__name__: step for step in (trigger, unpause_until, backfill, clear, mark, sql, suppose, deploy)}


def _first_scheduled(cluster):
    span = cluster.dag._time_restriction
    restriction = TimeRestriction(span.earliest, span.latest, catchup=span.earliest is not None)
    return cluster.dag.timetable.next_dagrun_info_v2(last_dagrun_info=None, restriction=restriction)


def _create_run(cluster, run_type, logical_date, interval, run_after, conf=None):
    run_id, taken = run_type.generate_run_id(suffix=run_after.isoformat()), _run_ids(None)
    try:
        cluster.dag.create_dagrun(
            run_id=f"{run_id}_{len(taken)}" if run_id in taken else run_id,
            logical_date=logical_date,
            data_interval=interval,
            run_after=run_after,
            conf=cluster.supposed.get("params", {}) | (conf or {}),
            run_type=run_type,
            triggered_by=DagRunTriggeredByType.TEST,
            state=DagRunState.QUEUED,
        )
    except Exception as error:
        raise Refused(f"{type(error).__name__}: {error}".splitlines()[0]) from None


def _run_ids(name):
    """`name` is a run id, a logical date, or None for every run."""
    with create_session() as session:
        runs = session.execute(select(DagRun.run_id, DagRun.logical_date)).all()
    date = clock.instant(name) if name and name[0].isdigit() else None
    return [run_id for run_id, logical_date in runs if name in (None, run_id) or (date and date == logical_date)]
