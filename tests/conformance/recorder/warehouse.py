"""Points every connection id at one SQLite file, which tasks reach through the real provider."""

import sqlite3
from contextlib import closing
from pathlib import Path

from airflow import settings
from airflow.providers.sqlite.hooks.sqlite import SqliteHook
from airflow.secrets.environment_variables import EnvironmentVariablesBackend

from dagschool.sql.clock import install_clock
from tests.conformance.observation import tables
from tests.conformance.recorder import clock

PATH = Path(settings.AIRFLOW_HOME, "warehouse.db")


def _on_virtual_clock(connection):
    install_clock(connection, clock.now)
    connection.execute("PRAGMA synchronous = OFF")
    connection.execute("PRAGMA busy_timeout = 0")
    return connection


def reset():
    for file in PATH.parent.glob(f"{PATH.name}*"):
        file.unlink()


def run(script):
    with closing(_on_virtual_clock(sqlite3.connect(PATH))) as connection:
        connection.executescript(script)


def contents():
    with closing(sqlite3.connect(PATH)) as connection:
        return tables(connection)


EnvironmentVariablesBackend.get_conn_value = lambda *_, **__: f'{{"conn_type": "sqlite", "host": "{PATH}"}}'
SqliteHook.get_conn = lambda hook, connect=SqliteHook.get_conn: _on_virtual_clock(connect(hook))
