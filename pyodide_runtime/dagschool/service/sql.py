"""Runs a SQL cell. The database is made afresh each time, so no query can change what the next one sees."""

import sqlite3
from contextlib import closing
from typing import Any

from dagschool.errors import Refusal
from dagschool.service import Json
from dagschool.service.limits import within_limits
from dagschool.sql.databases import open_database, read_database
from dagschool.sql.metadata import attach_metadata
from dagschool.sql.query import plain, run_script
from dagschool.sql.schema import describe


def answer(request: Json) -> Json:
    if not isinstance(query := request.get("query"), str):
        raise Refusal("Send the SQL to run as text, under `query`.")
    with within_limits():
        connection, notes = _open(request.get("database", "fixture"))
    with closing(connection):
        return answer_on(connection, query, notes)


def answer_on(connection: sqlite3.Connection, query: str, notes: list[Json]) -> Json:
    about = {"schema": describe(connection), "notes": notes}
    try:
        result = run_script(connection, query)
    except Refusal as refusal:
        return about | {"error": refusal.as_problem()}
    rows = [plain(row) for row in result.rows]
    return about | {"columns": list(result.columns), "rows": rows, "truncated": result.truncated}


def _open(database: Any) -> tuple[sqlite3.Connection, list[Json]]:
    match database:
        case str(name):
            return open_database(read_database(name)), []
        case {"script": str(script), "name": str(name)}:
            return open_database(read_database(name), script), []
        case {"script": str(script)}:
            return open_database({}, script), []
        case {"source": str(source)}:
            return _open_world(source, database.get("scenario"))
    raise Refusal("Give `database` as a name, as `{script}` or as `{source, scenario}`.")


def _open_world(source: str, scenario: Json | None) -> tuple[sqlite3.Connection, list[Json]]:
    from dagschool.simulation import simulate

    try:
        world = simulate(source, scenario)
    except Refusal as refusal:
        # Its line is one of the DAG file's, and must not be taken for one of the query's.
        where = f" at line {refusal.line}" if refusal.line else ""
        raise Refusal(f"The DAG that fills these tables has a problem{where}. {refusal}") from None
    view = world.view()
    attach_metadata(world.warehouse, view)
    return world.warehouse, view["notes"]
