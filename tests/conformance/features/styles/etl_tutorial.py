"""A TaskFlow pipeline with JSON, type hints and a docstring."""

import json
import logging
import sys
from typing import Dict, List  # noqa: UP035

import pendulum
from airflow.sdk import Context, dag, task
from airflow.sdk.types import RuntimeTaskInstanceProtocol

log = logging.getLogger(__name__)


@dag(schedule=None, start_date=pendulum.datetime(2026, 1, 1, tz="UTC"), catchup=False, tags=["example"])
def etl_tutorial():
    """### Orders"""

    @task()
    def extract() -> Dict[str, float]:  # noqa: UP006
        return json.loads('{"1001": 301.27, "1002": 433.21}')

    @task(multiple_outputs=True)
    def transform(orders: dict, *fees: float, **context: Context):
        ti: RuntimeTaskInstanceProtocol = context["task_instance"]
        ti.xcom_push("count", len(orders))
        return {"total": round(sum(orders.values()) + sum(fees), 2), "ids": list(orders)}

    @task
    def load(total: float, ids: List[str], *, dry_run: bool = False) -> None:  # noqa: UP006
        log.info("Loading %s", ids)
        print(f"Total is {total:.2f}", file=sys.stdout)

    summary = transform(extract(), 1.5, 2)
    load(summary["total"], ids=summary["ids"])
    load.override(task_id="again")(total=summary["total"], ids=[], dry_run=True)


etl = etl_tutorial()
