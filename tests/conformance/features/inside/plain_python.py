"""How the context and a DAG's own objects behave under ordinary Python."""

import os
from datetime import UTC, datetime, timedelta

from airflow.providers.standard.sensors.time_delta import TimeDeltaSensor
from airflow.sdk import CronTriggerTimetable, Param, dag, get_current_context, task

SCENARIOS = {"dated": {}, "with no logical date": {"steps": [{"trigger": None}]}}


@dag(
    schedule=CronTriggerTimetable("0 6 * * *", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
    params={"limit": Param(3, type="integer"), "region": "eu"},
    default_args={"owner": "sales"},
)
def plain_python():
    @task
    def is_a_dict():
        return isinstance(get_current_context(), dict)

    @task
    def environment():
        return {name: value for name, value in os.environ.items() if name.startswith("AIRFLOW_CTX_")}

    @task
    def params_as_a_dict(dag=None):
        return [dict(dag.params), [type(each).__name__ for each in dag.params.values()]]

    @task
    def since_the_start(dag=None):
        return (datetime(2026, 3, 15, tzinfo=UTC) - dag.start_date).in_days()

    @task
    def expression(dag=None):
        return dag.timetable.expression

    is_a_dict(), environment(), params_as_a_dict(), since_the_start(), expression()
    TimeDeltaSensor(task_id="five_minutes", delta=timedelta(minutes=5))


plain_python()
