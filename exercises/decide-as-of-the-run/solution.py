from datetime import datetime

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import CronDataIntervalTimetable, dag, task

CHANGED = """SELECT count(DISTINCT item) FROM changes
    WHERE changed_at >= datetime(:start) AND changed_at < datetime(:end)"""
ITEMS = """SELECT count(DISTINCT item) FROM changes
    WHERE changed_at < datetime(:end)"""


@dag(
    schedule=CronDataIntervalTimetable("@daily", timezone="UTC"),
    start_date=datetime(2026, 3, 1),
)
def load_items():
    @task.branch
    def choose_load(data_interval_start, data_interval_end):
        bounds = {"start": str(data_interval_start), "end": str(data_interval_end)}
        (changed,) = SqliteHook().get_first(CHANGED, parameters=bounds)
        (items,) = SqliteHook().get_first(ITEMS, parameters=bounds)
        print(f"{changed} of {items} items changed")
        return "full_refresh" if changed > items / 2 else "merge_changes"

    @task
    def full_refresh():
        print("Rebuilt the whole table")

    @task
    def merge_changes():
        print("Merged the changed rows")

    choose_load() >> [full_refresh(), merge_changes()]


load_items()
