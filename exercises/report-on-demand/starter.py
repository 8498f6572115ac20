from datetime import datetime, timedelta

from airflow.sdk import CronDataIntervalTimetable, dag, task


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
)
def daily_report():
    @task
    def pick_day(**context):
        return context["data_interval_start"].strftime("%Y-%m-%d")

    @task
    def send_report(day):
        print(f"Sales report for {day}")

    send_report(pick_day())


daily_report()
