"""The ways in which a try can end."""

import logging
import sys
from datetime import datetime, timedelta

from airflow.sdk import DAG, task
from airflow.sdk.exceptions import AirflowException, AirflowFailException, AirflowSensorTimeout, AirflowSkipException

with DAG("endings", start_date=datetime(2026, 3, 1), default_args={"retries": 1, "retry_delay": timedelta(minutes=2)}):

    @task
    def exits_zero():
        sys.exit(0)

    @task
    def gives_up():
        raise AirflowFailException("bad credentials")

    @task
    def plain_airflow_error():
        raise AirflowException("try again")

    @task
    def catches_skip():
        try:
            raise AirflowSkipException("nothing today")
        except AirflowException:
            return "caught"

    @task
    def sensor_timeout_by_hand():
        raise AirflowSensorTimeout("late")

    @task
    def asserts():
        assert 1 + 1 == 3

    @task
    def returns_false():
        return False

    @task
    async def coroutine():
        return "awaited"

    @task
    def logs():
        logging.getLogger(__name__).info("loaded %d rows", 3)
        logging.warning("few rows")

    for step in (
        exits_zero,
        gives_up,
        plain_airflow_error,
        catches_skip,
        sensor_timeout_by_hand,
        asserts,
        returns_false,
        coroutine,
        logs,
    ):
        step()
