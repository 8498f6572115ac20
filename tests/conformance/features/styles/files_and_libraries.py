"""Tasks that pass files and use the standard library."""

import csv
import hashlib
import io
import json
import random
import re
import sqlite3
import statistics
import tempfile
from contextlib import closing
from datetime import UTC, date, datetime, timedelta, timezone
from pathlib import Path

from airflow.sdk import dag, task
from dateutil import parser, relativedelta


@dag(schedule="@monthly", start_date=datetime(2026, 1, 1, tzinfo=timezone(timedelta(hours=2))))
def files_and_libraries():
    @task
    def parse() -> list[dict[str, str]]:
        return list(csv.DictReader(io.StringIO("day,amount\n2026-03-01,4\n2026-03-02,6\n")))

    @task
    def through_a_file(rows):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "rows.json")
            path.write_text(json.dumps(rows))
            return hashlib.md5(path.read_bytes()).hexdigest()

    @task
    def own_database(rows):
        with closing(sqlite3.connect(":memory:")) as database:
            return [
                database.execute("SELECT ? * 2", [len(rows)]).fetchone(),
                statistics.mean(int(row["amount"]) for row in rows),
                random.Random(1).randint(1, 9),
            ]

    @task
    def dates(rows, logical_date=None, ds=None):
        first = parser.parse(rows[0]["day"]) + relativedelta.relativedelta(months=1)
        print(
            first,
            isinstance(first, datetime),
            datetime.strptime(ds, "%Y-%m-%d") < datetime.now(),
            re.sub("-", "", ds),
        )
        print(
            datetime.fromtimestamp(0),
            datetime.min.time(),
            datetime.combine(date.today(), datetime.min.time()),
            logical_date.date() - date(2025, 12, 1),
        )
        return {"parsed": datetime.fromisoformat(ds).replace(tzinfo=UTC), "day": date.fromisoformat(ds)}

    @task
    def typed(values):
        print(
            isinstance(values["parsed"], datetime),
            values["parsed"].isoformat(),
            isinstance(values["day"], date),
            repr(values["day"]),
        )

    rows = parse()
    through_a_file(rows)
    own_database(rows)
    typed(dates(rows))


files_and_libraries()
