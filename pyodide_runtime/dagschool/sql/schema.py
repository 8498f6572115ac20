"""What a database holds, for the list beside a SQL cell."""

import sqlite3

from dagschool.protocol.sql import TableSchema

METADATA_TABLES = ("orchestrator_runs", "task_instances", "task_tries", "tasks", "task_edges")


def quote(name: str) -> str:
    """A table's or a column's name, safe to put in a statement."""
    return '"' + name.replace('"', '""') + '"'


def describe(connection: sqlite3.Connection) -> list[TableSchema]:
    """Each table, in the order they were made."""
    tables: list[TableSchema] = []
    for _, database, _ in connection.execute("PRAGMA database_list").fetchall():
        within = quote(database)
        listing = f"SELECT name FROM {within}.sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        for (name,) in connection.execute(listing).fetchall():
            columns = connection.execute(f"PRAGMA {within}.table_info({quote(name)})").fetchall()
            tables.append(
                {
                    "name": name,
                    "group": "metadata" if name in METADATA_TABLES else "warehouse",
                    "columns": [{"name": column[1], "type": column[2]} for column in columns],
                    "rows": connection.execute(f"SELECT COUNT(*) FROM {within}.{quote(name)}").fetchone()[0],
                }
            )
    return tables
