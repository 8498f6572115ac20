import pendulum
from airflow.sdk import CronDataIntervalTimetable, Variable, dag, task

ZONE = Variable.get("shop_zone", default="Europe/Berlin")


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone=ZONE),
    start_date=pendulum.datetime(2026, 3, 1, tz=ZONE),
)
def shop_export():
    @task
    def export(data_interval_start):
        day = data_interval_start.in_timezone(ZONE).date()
        return f"sales/{day}.csv"

    export()


shop_export()
