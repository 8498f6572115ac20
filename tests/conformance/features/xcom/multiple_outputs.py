"""Dicts that are spread over keys, by option or by annotation."""

from __future__ import annotations

from datetime import datetime
from typing import TypedDict

from airflow.providers.standard.operators.python import PythonOperator
from airflow.sdk import XComArg, dag, task


class Summary(TypedDict):
    rows: int


@dag(start_date=datetime(2026, 3, 1))
def multiple_outputs():
    @task(multiple_outputs=True)
    def explicit():
        return {"rows": 3, "path": "a.csv"}

    @task
    def annotated() -> dict[str, int]:
        return {"rows": 4}

    @task
    def bare_dict() -> dict:
        return {"rows": 5}

    @task
    def typed() -> Summary:
        return {"rows": 6}

    @task
    def optional() -> dict[str, int] | None:
        return {"rows": 7}

    @task
    def plain():
        return {"rows": 8}

    @task(multiple_outputs=False)
    def switched_off() -> dict[str, int]:
        return {"rows": 9}

    @task(multiple_outputs=True)
    def not_a_dict():
        return [1]

    @task
    def int_keys() -> dict[int, int]:
        return {1: 2}

    @task(multiple_outputs=True)
    def nothing():
        return None

    @task
    def use(value):
        return value

    for producer in (
        explicit,
        annotated,
        bare_dict,
        typed,
        optional,
        plain,
        switched_off,
        not_a_dict,
        int_keys,
        nothing,
    ):
        use.override(task_id=f"use_{producer.function.__name__}")(producer()["rows"])
    classic = PythonOperator(task_id="classic", python_callable=lambda: {"rows": 1}, multiple_outputs=True)
    use([classic.output["rows"], {"whole": classic.output}, XComArg(classic, key="rows")])


multiple_outputs()
