"""Plays one run and its clears, or the runs of an unpaused DAG in turn.

The scheduler's own calls decide, and all that is ready runs between them.
"""

import io
import signal
import time
from contextlib import redirect_stdout
from datetime import timedelta
from types import SimpleNamespace

import airflow.providers.fab.auth_manager.models  # noqa: F401 - the tables of notes refer to its users
from airflow import settings
from airflow.models import DagRun, Variable, XCom
from airflow.models.taskinstance import clear_task_instances
from airflow.sensors import base as sensor
from airflow.utils.types import DagRunType
from sqlalchemy import delete

from tests.conformance.observation import describe_run, instance_name, plain
from tests.conformance.recorder import clock, warehouse
from tests.conformance.recorder.airflow2.files import Refused, Unplayable, import_again, parse

PLAYABLE = {"airflow2", "dag", "logical_date", "steps", "variables", "warehouse"}
LINEAGE = ("pipeline_inlets", "pipeline_outlets")  # Airflow's own notes, kept as XComs
MAX_ROUNDS = 400
DEFAULT_DATE = clock.instant("2026-03-13")
session = settings.Session.session_factory()  # a task closes the scoped one


def _sleep(seconds):
    """On the virtual clock. An execution_timeout is an alarm, which the sleep brings nearer."""
    left = signal.getitimer(signal.ITIMER_REAL)[0]
    clock.move_to(clock.now() + timedelta(seconds=min(seconds, left or seconds)))
    if left > seconds:
        signal.setitimer(signal.ITIMER_REAL, left - seconds)
    elif left:
        signal.raise_signal(signal.SIGALRM)


time.sleep = _sleep
# A real poke takes a moment, so one that is due right at a sensor's timeout comes after it.
sensor.time = SimpleNamespace(sleep=_sleep, monotonic=lambda: clock.now().timestamp() + time.monotonic() / 1000)


def answer(source, scenario):
    try:
        return _play(source, scenario)
    except Refused as error:
        return {"refused": str(error)}
    except Unplayable as error:
        return {"unplayable": str(error)}
    finally:
        session.close()


def _play(source, scenario):
    steps = [{"trigger": scenario["logical_date"]}] if scenario.get("logical_date") else []
    steps += scenario.get("steps", ())
    trigger = steps.pop(0) if steps and "trigger" in steps[0] else {}
    unpause = steps.pop() if not trigger and [*map(set, steps)] == [{"at", "unpause_until"}] else None
    if scenario.keys() - PLAYABLE or any(step.keys() != {"clear", "exactly"} for step in steps):
        raise Unplayable("on Airflow 2, only one run with exact clears, or one unpause, is played")
    clock.move_to(DEFAULT_DATE)
    for table in (DagRun, Variable):
        session.execute(delete(table))
    session.commit()
    for key, value in scenario.get("variables", {}).items():
        Variable.set(key, value)
    warehouse.reset()
    warehouse.run(scenario.get("warehouse", ""))
    dag = parse(source, scenario.get("dag"))
    dag.sync_to_db(session=session)
    runs = {}
    for info in _due(dag, unpause) if unpause else [None if trigger else _first(dag)]:
        run = _create_run(dag, info, trigger)
        _finish(run, tries := runs.setdefault(run, []))
    for step in steps:
        clear_task_instances([ti for ti in _instances(run) if ti.task_id in step["clear"]], session, dag=dag)
        run.state = "running"
        _finish(run, tries)
    return {
        "parents": {task.task_id: sorted(task.upstream_task_ids) for task in dag.tasks},
        "runs": {run.run_id: _describe(run, tries) for run, tries in runs.items()},
        "warehouse": warehouse.contents(),
    }


def _first(dag):
    if dag._time_restriction.earliest:
        return next(iter(dag.iter_dagrun_infos_between(None, clock.instant("2100-01-01"))), None)
    return None


def _due(dag, unpause):
    clock.move_to(clock.instant(unpause["at"]))
    last = None
    while (info := dag.next_dagrun_info(last)) and info.run_after <= clock.instant(unpause["unpause_until"]):
        yield info._replace(run_after=max(info.run_after, clock.now()))
        last = info.data_interval


def _create_run(dag, info, trigger):
    if info:
        kind, date, interval, now = DagRunType.SCHEDULED, info.logical_date, info.data_interval, info.run_after
    else:
        now = clock.instant(trigger["at"]) if "at" in trigger else None
        date = clock.instant(trigger["trigger"]) if trigger.get("trigger") else now or DEFAULT_DATE
        kind, interval, now = DagRunType.MANUAL, dag.timetable.infer_manual_data_interval(run_after=date), now or date
    clock.move_to(now)
    try:
        return dag.create_dagrun(
            "running",
            date,
            start_date=now,
            run_type=kind,
            data_interval=interval,
            external_trigger=not info,
            conf=trigger.get("conf"),
            session=session,
        )
    except Exception as error:
        raise Refused(f"{type(error).__name__}: {error}") from None


def _instances(run):
    session.commit()
    session.expire_all()
    return sorted(run.get_task_instances(session=session), key=lambda ti: (ti.task_id, ti.map_index))


def _finish(run, tries):
    for _ in range(MAX_ROUNDS):
        _instances(run)  # read afresh, as a branch skips tasks behind the session's back
        ready, _ = run.update_state(session=session, execute_callbacks=False)
        run.schedule_tis(ready, session=session)
        instances = _instances(run)
        if run.state != "running":
            return
        tries += [_try(ti, run.dag) for ti in instances if ti.state == "scheduled"]
        clock.move_to(clock.now() + timedelta(minutes=1))
    raise Unplayable("the run takes too long, or needs a triggerer")


def _try(ti, dag):
    session.refresh(ti)
    started_at, printed, error = clock.now(), io.StringIO(), None
    if ti.state == "scheduled":
        ti.task = import_again(dag.dag_id).get_task(ti.task_id)
        ti.state, ti.start_date = "running", started_at
        session.commit()
        try:
            with redirect_stdout(printed):
                ti._run_raw_task(session=session)
        except BaseException as raised:  # Airflow has recorded the failure
            error = raised
        session.commit()
    one = {"name": instance_name(ti.task_id, ti.map_index), "number": ti.try_number, "printed": printed.getvalue()}
    return one | {"started_at": started_at, "ended_at": clock.now(), "error": error}


def _value(row):
    """As a task reads it, and not in the form for the UI."""
    try:
        return plain(XCom.deserialize_value(row))
    except ImportError as error:  # a class of the file's own, which is stored but not read back
        return f"<{str(error).split()[0].rpartition('.')[2]}>"


def _describe(run, tries):
    rows = session.query(XCom.task_id, XCom.map_index, XCom.key, XCom.value).filter(XCom.dag_run_id == run.id)
    described = describe_run(
        state=run.state,
        dates=[run.logical_date, run.data_interval_start, run.data_interval_end],
        instances=[(instance_name(ti.task_id, ti.map_index), ti.state, ti.try_number) for ti in _instances(run)],
        xcom=[
            (instance_name(row.task_id, row.map_index), row.key, _value(row)) for row in rows if row.key not in LINEAGE
        ],
        tries=tries,
        printed="",
    )
    return described | {"times": None}  # a round is no try's true length
