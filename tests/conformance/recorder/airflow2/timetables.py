"""Asks the scheduler's own copy of a DAG for its runs."""

from datetime import UTC

from airflow.serialization.serialized_objects import SerializedDAG
from airflow.utils.timezone import coerce_datetime

from tests.conformance.recorder import clock
from tests.conformance.recorder.airflow2 import files


def answer(source, moments):
    """The next run as seen at each moment, and a manual run for each. None if the file is refused."""
    try:
        dag = SerializedDAG.from_dict(SerializedDAG.to_dict(files.parse(source)))
    except files.Refused:
        return None
    moments = [coerce_datetime(clock.instant(moment)) for moment in moments]
    runs = []
    for moment in moments:
        clock.move_to(moment)
        last = runs[-1] if runs else None
        try:
            info = dag.timetable.next_dagrun_info(last_automated_data_interval=last, restriction=dag._time_restriction)
        except AssertionError as error:  # the scheduler logs this, and makes no run
            return {"unplayable": f"Airflow's timetable raises {error!r}"}
        if not info:
            break
        runs.append(info.data_interval)
    manual = [dag.timetable.infer_manual_data_interval(run_after=moment) for moment in moments]
    return {
        name: [[edge.astimezone(UTC).isoformat() for edge in interval] for interval in intervals]
        for name, intervals in {"scheduled": runs, "manual": manual}.items()
    }
