"""The SQLite hook and the SQL operators. Every connection id leads to the one warehouse."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from typing import Any, Self

from dagschool.errors import Refusal
from dagschool.sdk import guest
from dagschool.sdk.deployment import BaseHook
from dagschool.sdk.exceptions import AirflowException
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.running.context import Context

Handler = Callable[[sqlite3.Cursor], Any]
Statements = str | Iterable[str]


def fetch_all_handler(cursor: sqlite3.Cursor) -> list[Any] | None:
    return cursor.fetchall() if cursor.description else None


def fetch_one_handler(cursor: sqlite3.Cursor) -> Any:
    return cursor.fetchone() if cursor.description else None


class _Connection:
    """The warehouse as a fresh `sqlite3.connect()` would give it: what is not committed is lost on closing."""

    _shared: sqlite3.Connection

    def __init__(self, shared: sqlite3.Connection) -> None:
        vars(self)["_shared"] = shared
        shared.isolation_level = "DEFERRED"

    def __getattr__(self, name: str) -> Any:
        return getattr(self._shared, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._shared, name, value)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self._shared.__exit__(*error)

    def close(self) -> None:
        self._shared.rollback()
        self._shared.row_factory = None


class SqliteHook(BaseHook):
    placeholder = "?"

    def __init__(self, sqlite_conn_id: str = "sqlite_default", **_: object) -> None:
        self.sqlite_conn_id = sqlite_conn_id

    def get_conn(self) -> Any:
        if not (ti := guest.current().ti):
            raise Refusal("The warehouse is there only while a task runs. Use the hook inside a task.")
        return _Connection(ti.use_warehouse())

    def run(
        self,
        sql: Statements,
        autocommit: bool = False,
        parameters: Any = None,
        handler: Handler | None = None,
        split_statements: bool = False,
        return_last: bool = True,
    ) -> Any:
        """All statements are one transaction, committed at the end."""
        statements = (_split(sql) if split_statements else [sql] * bool(sql.strip())) if isinstance(sql, str) else sql
        if not statements:
            raise ValueError("There is no SQL statement to run.")
        connection, results = self.get_conn(), []
        with connection:
            for statement in statements:
                cursor = connection.execute(statement, parameters or ())
                results.append(handler(cursor) if handler else None)
        if handler is None:
            return None
        return results[-1] if isinstance(sql, str) and (return_last or not split_statements) else results

    def get_records(self, sql: Statements, parameters: Any = None) -> Any:
        return self.run(sql, parameters=parameters, handler=fetch_all_handler)

    def get_first(self, sql: Statements, parameters: Any = None) -> Any:
        return self.run(sql, parameters=parameters, handler=fetch_one_handler)

    def insert_rows(
        self,
        table: str,
        rows: Iterable[Iterable[Any]],
        target_fields: Sequence[str] | None = None,
        commit_every: int = 1000,
        replace: bool = False,
        **_: object,
    ) -> None:
        """Values are sent as text, and the column's type converts them."""
        columns = f"({', '.join(target_fields)})" if target_fields else ""
        with self.get_conn() as connection:
            for number, row in enumerate(rows, start=1):
                values = [v if v is None else v.isoformat() if isinstance(v, datetime) else str(v) for v in row]
                marks = ",".join("?" * len(values))
                connection.execute(
                    f"{'REPLACE' if replace else 'INSERT'} INTO {table} {columns} VALUES ({marks})", values
                )
                if commit_every and number % commit_every == 0:
                    connection.commit()


def _split(script: str) -> list[str]:
    statements = [""]
    for piece in script.split(";"):
        statements[-1] += piece + ";"
        if sqlite3.complete_statement(statements[-1]):
            statements.append("")
    return [statement for statement in statements if statement.strip("; \n\t")]


class BaseSQLOperator(BaseOperator):
    template_fields: Collection[str] = ("sql", "parameters")
    template_ext = (".sql",)

    def __init__(
        self,
        *,
        sql: Statements,
        conn_id: str | None = None,
        parameters: Any = None,
        database: str | None = None,
        hook_params: object = None,
        retry_on_failure: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.sql, self.conn_id, self.parameters = sql, conn_id, parameters
        self.retry_on_failure = retry_on_failure

    def get_db_hook(self) -> SqliteHook:
        if not self.conn_id:
            raise AirflowException(f"{self.task_type} needs a connection, such as conn_id='sqlite_default'.")
        self.log.info("Executing: %s", self.sql)
        return SqliteHook(self.conn_id)


class SQLExecuteQueryOperator(BaseSQLOperator):
    def __init__(
        self,
        *,
        autocommit: bool = False,
        handler: Handler | None = fetch_all_handler,
        split_statements: bool | None = None,
        return_last: bool = True,
        show_return_value_in_logs: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.handler, self.split_statements, self.return_last = handler, split_statements, return_last

    def execute(self, context: Context) -> Any:
        hook = self.get_db_hook()
        return hook.run(self.sql, False, self.parameters, self.handler, bool(self.split_statements), self.return_last)
