"""The SQLite hook and the SQL operators. Every connection id leads to the one warehouse."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Callable, Collection, Iterable, Sequence
from datetime import datetime
from typing import Any, Self

from dagschool.errors import Refusal
from dagschool.sdk import guest
from dagschool.sdk.arguments import go_without, lacks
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
    _closed: bool

    def __init__(self, shared: sqlite3.Connection) -> None:
        if shared.in_transaction:
            go_without("a second connection while the first has changes that are not committed")
        vars(self).update(_shared=shared, _closed=False)
        shared.isolation_level, shared.row_factory = "DEFERRED", None

    def __getattr__(self, name: str) -> Any:
        if self._closed:
            raise sqlite3.ProgrammingError("Cannot operate on a closed database.")
        return getattr(self._shared, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._shared, name, value)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self._shared.__exit__(*error)

    def close(self) -> None:
        vars(self)["_closed"] = True
        self._shared.rollback()
        self._shared.row_factory = None


@lacks(
    "SqliteHook",
    """bulk_dump bulk_load connection connection_extra connection_extra_lower connector descriptions dialect
    escape_column_names escape_word_format get_autocommit get_db_log_messages get_df get_df_by_chunks get_pandas_df
    get_pandas_df_by_chunks get_openlineage_authority_part get_openlineage_database_dialect
    get_openlineage_database_info get_openlineage_database_specific_lineage get_openlineage_default_schema
    get_reserved_words get_sqlalchemy_engine get_table_columns_with_comments get_table_comment get_table_schema get_uri
    insert_statement_format inspector last_description log_sql replace_statement_format reserved_words set_autocommit
    split_sql_string sqlalchemy_url strip_semicolon strip_sql_string""",
)
class SqliteHook(BaseHook):
    placeholder, hook_name = "?", "Sqlite"
    conn_type = dialect_name = "sqlite"
    conn_name_attr, default_conn_name = "sqlite_conn_id", "sqlite_default"
    supports_autocommit = supports_executemany = False

    def __init__(self, sqlite_conn_id: str = "sqlite_default", **_: object) -> None:
        self.sqlite_conn_id = sqlite_conn_id

    def get_conn(self) -> Any:
        if not (ti := guest.current().ti):
            raise Refusal("The warehouse is there only while a task runs. Use the hook inside a task.")
        return _Connection(ti.use_warehouse())

    def get_conn_id(self) -> str:
        return self.sqlite_conn_id

    def get_cursor(self) -> Any:
        return self.get_conn().cursor()

    def test_connection(self) -> tuple[bool, str]:
        return True, "Connection successfully tested"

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
    return [statement for statement in statements if re.sub(r"--.*|[;\s]", "", statement)]


@lacks(
    "task", "check_results conn_id_field get_hook get_openlineage_facets_on_complete get_openlineage_facets_on_start"
)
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
        self.database, self.hook_params, self.retry_on_failure = database, hook_params or {}, retry_on_failure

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
        requires_result_fetch: bool = False,
        output_processor: object = None,
        **kwargs: Any,
    ) -> None:
        if output_processor:
            go_without("output_processor=")
        self.autocommit, self.show_return_value_in_logs = autocommit, show_return_value_in_logs
        self.requires_result_fetch = requires_result_fetch
        super().__init__(**kwargs)
        self.handler, self.split_statements, self.return_last = handler, split_statements, return_last

    def execute(self, context: Context) -> Any:
        hook = self.get_db_hook()
        return hook.run(self.sql, False, self.parameters, self.handler, bool(self.split_statements), self.return_last)
