"""Task code sees the time of its own try, whichever library it asks."""

import datetime as dt
import time
from time import sleep
from zoneinfo import ZoneInfo

import pendulum
from airflow.sdk import DAG, task, timezone

with DAG("clock", schedule="0 6 * * *", start_date=pendulum.datetime(2026, 3, 1, tz="America/New_York")):

    @task
    def look():
        print(dt.datetime.now(), dt.datetime.now(dt.UTC), dt.date.today(), dt.datetime.today(), int(time.time()))
        print(
            pendulum.now("UTC"),
            pendulum.now("Asia/Tokyo"),
            pendulum.today("UTC"),
            pendulum.yesterday("UTC"),
            timezone.utcnow(),
        )
        sleep(90)
        print(dt.datetime.now(ZoneInfo("Europe/Berlin")), time.strftime("%H:%M:%S", time.gmtime()))

    @task
    def age(logical_date=None):
        print((dt.datetime.now(dt.UTC) - logical_date).total_seconds(), isinstance(logical_date, dt.datetime))

    look() >> age()
