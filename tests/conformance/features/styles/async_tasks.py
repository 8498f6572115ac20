"""Tasks that await."""

import asyncio
from datetime import datetime

from airflow.sdk import DAG, task

with DAG("async_tasks", start_date=datetime(2026, 3, 1)):

    async def fetch(n):
        await asyncio.sleep(0)
        return n * 2

    @task
    async def gathered():
        return await asyncio.gather(fetch(1), fetch(2))

    @task
    def own_loop():
        return asyncio.run(fetch(3))

    gathered() >> own_loop()
