"""What a task finds in its context, in each kind of run."""

from datetime import datetime

from airflow.sdk import CronDataIntervalTimetable, dag, get_current_context, task

SCENARIOS = {
    "scheduled": {},
    "manual": {"logical_date": "2026-03-13T07:30:00+00:00"},
    "no logical date": {"steps": [{"at": "2026-03-13T09:00:00+00:00", "trigger": None, "conf": {"shop": "leeds"}}]},
}


@dag(
    schedule=CronDataIntervalTimetable("0 2 * * *", timezone="Europe/Berlin"),
    start_date=datetime(2026, 3, 1),
    tags=["sales"],
)
def context():
    @task
    def keys(**context):
        return sorted(context)

    @task
    def dates(**context):
        for key in [
            "ds",
            "ds_nodash",
            "ts",
            "ts_nodash",
            "ts_nodash_with_tz",
            "logical_date",
            "data_interval_start",
            "data_interval_end",
            "prev_data_interval_start_success",
            "prev_start_date_success",
        ]:
            print(key, context.get(key, "absent"))

    @task(retries=2)
    def instance(ti=None, task=None, dag=None):
        print(ti.task_id, ti.dag_id, ti.try_number, ti.max_tries, ti.map_index, ti.start_date)
        print(
            task.task_id,
            task.retries,
            task.owner,
            task.retry_delay,
            task.queue,
            task.pool,
            dag.dag_id,
            sorted(dag.tags),
        )
        print(
            sorted(task.upstream_task_ids),
            sorted(task.downstream_task_ids),
            task.task_type,
            task.trigger_rule == "all_success",
        )

    @task
    def run():
        dag_run = get_current_context()["dag_run"]
        print(dag_run.dag_id, dag_run.logical_date, dag_run.run_after, dag_run.conf, dag_run.data_interval_end)
        print(dag_run.run_type == "manual", dag_run.run_type.value, dag_run.start_date, dag_run.clear_number)

    @task
    def pendulum_methods(data_interval_start, data_interval_end):
        print(data_interval_start.subtract(days=1).to_date_string(), data_interval_end.in_timezone("Europe/Berlin"))
        print((data_interval_end - data_interval_start).in_hours(), data_interval_start.format("YYYY/MM/DD"))
        print(f"{data_interval_start:%A}", data_interval_start.isoformat(), data_interval_start.day_of_week)

    @task
    def with_default(ds=None, logical_date=None):
        return ds

    keys() >> dates() >> instance() >> run()
    with_default()
    pendulum_methods()


context()
