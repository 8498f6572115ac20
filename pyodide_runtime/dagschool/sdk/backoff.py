"""How long to wait before the next try or poke."""

from datetime import datetime, timedelta
from math import ceil

from dagschool.sdk.abstract_operator import AbstractOperator

LONGEST_SECONDS = 24 * 60 * 60


def jittered(least: int, *identity: object) -> int:
    """From `least` to just under twice that. Like Airflow's, the jitter is a hash, and so is the same every time."""
    from hashlib import sha1

    least = max(least, 1)
    return least + int(sha1("#".join(map(str, identity)).encode(), usedforsecurity=False).hexdigest(), 16) % least


def retry_delay(task: AbstractOperator, logical_date: datetime | None, failed_try: int) -> timedelta:
    factor = 2.0 if task.retry_exponential_backoff is True else task.retry_exponential_backoff
    if factor <= 0 or factor == 1:
        return task.retry_delay
    least = ceil(task.retry_delay.total_seconds() * factor ** min(failed_try - 1, 64))
    delay = timedelta(
        seconds=min(jittered(least, task.dag_id, task.task_id, logical_date, failed_try), LONGEST_SECONDS)
    )
    return min(delay, task.max_retry_delay or delay)
