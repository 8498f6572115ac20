"""The virtual clock. It stands still for all of Airflow, SQL included, until it is moved."""

import sqlite3
from datetime import UTC, datetime

import time_machine
from sqlalchemy import event
from sqlalchemy.pool import Pool

_traveller = time_machine.travel(datetime(2026, 1, 1, tzinfo=UTC), tick=False).start()


def now():
    return datetime.now(UTC)


def move_to(moment):
    _traveller.move_to(moment.timestamp() + 2e-7)  # a float may fall just short of its microsecond


def instant(text):
    moment = datetime.fromisoformat(text)
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


@event.listens_for(Pool, "connect")
def _prepare_metadata_database(connection, _):
    connection.create_function("current_timestamp", 0, lambda: f"{now():%Y-%m-%d %H:%M:%S.%f}")
    if isinstance(connection, sqlite3.Connection):
        connection.execute("PRAGMA synchronous = OFF")
