"""Values and dates of earlier runs."""

from datetime import datetime

from airflow.sdk import DAG, CronDataIntervalTimetable, task

SCENARIOS = {
    "three nights": {"steps": [{"at": "2026-03-04T06:00:00+00:00", "unpause_until": "2026-03-04T07:00:00+00:00"}]}
}
with DAG(
    "earlier_runs",
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
    catchup=True,
    max_active_runs=1,
):

    @task
    def watermark(ti=None, ds=None, **context):
        print(ti.xcom_pull(task_ids="watermark", include_prior_dates=True))
        print(context["prev_data_interval_start_success"], context["prev_data_interval_end_success"])
        print(
            context["prev_start_date_success"],
            context["prev_end_date_success"],
            bool(context["prev_start_date_success"]),
        )
        return ds

    watermark()
