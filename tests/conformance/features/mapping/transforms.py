"""map, zip and concat."""

from datetime import datetime

from airflow.sdk import DAG, task
from airflow.sdk.exceptions import AirflowSkipException


def keep_csv(name):
    if not name.endswith(".csv"):
        raise AirflowSkipException(name)
    return name.upper()


with DAG("transforms", start_date=datetime(2026, 3, 1), max_active_tasks=32):

    @task
    def files():
        return ["a.csv", "b.txt", "c.csv"]

    @task
    def sizes():
        return [10, 20]

    @task
    def show(value):
        print(repr(value))
        return value

    @task
    def whole(values):
        print(len(values), list(values), values[0])

    f, s = files(), sizes()
    show.override(task_id="mapped").expand(value=f.map(keep_csv))
    show.override(task_id="mapped_twice").expand(value=s.map(lambda n: n + 1).map(lambda n: str(n)))
    show.override(task_id="map_raises").expand(value=s.map(lambda n: 1 / (n - 10)))
    show.override(task_id="zipped").expand(value=f.zip(s))
    show.override(task_id="filled").expand(value=f.zip(s, fillvalue=0))
    show.override(task_id="joined").expand(value=s.concat(f, s))
    show.override(task_id="as_kwargs").expand_kwargs(f.zip(s).map(lambda pair: {"value": pair[1]}))
    whole(s.map(lambda n: -n))
    whole(f.zip(s))
    whole(f.concat(s))
