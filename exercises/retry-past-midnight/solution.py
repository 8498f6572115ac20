from datetime import datetime, timedelta

from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.sdk import dag, task


@dag(schedule="30 23 * * *", start_date=datetime(2026, 3, 1))
def close_the_tills():
    @task(retries=2, retry_delay=timedelta(minutes=45))
    def close(ds):
        now = datetime.now()
        SqliteHook().run(
            """INSERT INTO closings (day, written_at) VALUES (?, ?)
               ON CONFLICT (day) DO UPDATE SET written_at = excluded.written_at""",
            parameters=[ds, str(now)],
        )

    close()


close_the_tills()
