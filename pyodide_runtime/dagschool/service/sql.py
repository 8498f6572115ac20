"""Runs a SQL cell. The database is made afresh each time, so no query can change what the next one sees."""

import sqlite3
from contextlib import closing
from typing import Any

from dagschool.errors import Refusal
from dagschool.protocol.dags import Note
from dagschool.protocol.scenario import FileRequest
from dagschool.protocol.sql import SqlReply, SqlRequest
from dagschool.service.limits import within_limits
from dagschool.service.projects import limits_of, project_of
from dagschool.sql.clock import install_clock
from dagschool.sql.databases import open_database, read_database
from dagschool.sql.metadata import attach_metadata
from dagschool.sql.query import plain, run_script
from dagschool.sql.schema import describe


def answer(request: SqlRequest) -> SqlReply:
    database: Any = request.get("database") or "fixture"
    with within_limits() if isinstance(database, str) else limits_of(database):
        connection, notes = _open(database)
    with closing(connection):
        return answer_on(connection, request["query"], notes)


def answer_on(connection: sqlite3.Connection, query: str, notes: list[Note]) -> SqlReply:
    schema = describe(connection)
    try:
        result = run_script(connection, query)
    except Refusal as refusal:
        refusal.partial_reply = {"schema": schema, "notes": notes}
        raise
    rows = [plain(row) for row in result.rows]
    columns = list(result.columns)
    return {"schema": schema, "notes": notes, "columns": columns, "rows": rows, "truncated": result.truncated}


def _open(database: Any) -> tuple[sqlite3.Connection, list[Note]]:
    if isinstance(database, str):
        return open_database(read_database(database)), []
    if "script" in database:
        return open_database(read_database(database["name"]) if database.get("name") else {}, database["script"]), []
    return _open_runs(database)


def _open_runs(request: FileRequest) -> tuple[sqlite3.Connection, list[Note]]:
    from dagschool.simulation import simulate

    try:
        simulation = simulate(project_of(request), request.get("scenario"))
    except Refusal as refusal:
        # Its line is one of the DAG file's, and must not be taken for one of the query's.
        where = f" at line {refusal.line}" if refusal.line else ""
        raise Refusal(f"The DAG that fills these tables has a problem{where}. {refusal}") from None
    view = simulation.view()
    attach_metadata(simulation.warehouse, view)
    ended = simulation.deployment.clock.now
    install_clock(simulation.warehouse, lambda: ended)  # The warehouse outlives the simulation and its clock.
    return simulation.warehouse, view["notes"]
