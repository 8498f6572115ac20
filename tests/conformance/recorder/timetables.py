"""Asks the scheduler's own copy of a DAG for its runs."""

from datetime import UTC

from airflow.sdk.timezone import coerce_datetime
from airflow.serialization.serialized_objects import DagSerialization

from tests.conformance.recorder import clock, files


def answer(source, moments):
    """The next run as seen at each moment, a manual run for each, and a backfill between the first two."""
    (dag,) = files.parse(source).dags.values()
    dag = DagSerialization.from_dict(DagSerialization.to_dict(dag))
    moments = [coerce_datetime(clock.instant(moment)) for moment in moments]
    runs, last = [], None
    for moment in moments:
        clock.move_to(moment)
        if not (last := dag.next_dagrun_info(last_automated_run_info=last)):
            break
        runs.append(last.data_interval)
    manual = [dag.timetable.infer_manual_data_interval(run_after=moment) for moment in moments]
    backfill = [info.data_interval for info in dag.iter_dagrun_infos_between(*moments[:2]) if dag.timetable.periodic]
    return {
        name: [[edge.astimezone(UTC).isoformat() for edge in interval] for interval in intervals]
        for name, intervals in {"scheduled": runs, "manual": manual, "backfill": backfill}.items()
    }
