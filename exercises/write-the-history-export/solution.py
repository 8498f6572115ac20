from datetime import datetime

from airflow.sdk import CronDataIntervalTimetable, dag, task


@dag(
    schedule=CronDataIntervalTimetable("@monthly", timezone="UTC"),
    start_date=datetime(2025, 1, 1),
    end_date=datetime(2025, 6, 1),
    catchup=True,
    max_active_runs=1,
)
def audit_export():
    @task
    def export(data_interval_start):
        return data_interval_start.strftime("%Y-%m")

    export()


audit_export()
