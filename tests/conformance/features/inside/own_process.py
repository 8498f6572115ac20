"""What a try does to the file's variables, no other try sees."""

from datetime import datetime

from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import dag, task

ROWS = []
TOTALS = {"sales": [1]}
attempts = 0


class Tally:
    def __init__(self):
        self.count = 0


tally = Tally()


def remember(row):
    ROWS.append(row)


@dag(start_date=datetime(2026, 3, 1))
def own_process():
    seen = set()
    latest = None

    @task(retries=1)
    def collect():
        global attempts
        nonlocal latest
        attempts += 1
        latest = "row"
        remember(latest)
        seen.add(latest)
        TOTALS["sales"].append(2)
        tally.count += 1
        print(attempts, ROWS, seen, TOTALS, tally.count)
        if attempts < 2:
            raise ConnectionError("try again")

    @task(trigger_rule="all_done")
    def report():
        print(attempts, latest, ROWS, seen, TOTALS, tally.count)

    collect() >> report()
    for mode in ("poke", "reschedule"):
        pokes = []
        PythonSensor(
            task_id=mode, mode=mode, timeout=200, python_callable=lambda pokes=pokes: pokes.append(1) or len(pokes) == 3
        )


own_process()
