"""Connections and hooks. Every connection id leads to the one warehouse, which is SQLite."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, Self

from dagschool.errors import Refusal
from dagschool.sdk.environment import current
from dagschool.sdk.logging_mixin import LoggingMixin
from dagschool.sdk.unsupported import old_attributes, unsupported, unsupported_attributes

if TYPE_CHECKING:
    import sqlite3

Handler = Callable[["sqlite3.Cursor"], Any]
Statements = str | Iterable[str]


@unsupported_attributes(
    "Connection",
    """EXTRA_KEY aextra_dejson aget_uri as_json async_get from_json from_uri get_extra_dejson get_uri test_connection
    to_dict""",
)
@old_attributes(
    "Connection",
    """debug_info get_connection_from_secrets get_extra get_password id is_encrypted is_extra_encrypted log log_info
    logger metadata on_db_load parse_from_uri registry rotate_fernet_key set_extra set_password""",
)
@dataclass
class Connection:
    conn_id: str
    conn_type: str | None = None
    host: str | None = None
    schema: str | None = None
    login: str | None = None
    password: str | None = None
    port: int | None = None
    extra: str | None = None
    description: str | None = None
    extra_dejson: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def get(cls, conn_id: str) -> Connection:
        if "Connection.get" in current().version.lacks:
            raise AttributeError("There is no Connection.get here. It came with Airflow 3.")
        return _connection(conn_id)

    def get_hook(self, **_: object) -> SqliteHook:
        return SqliteHook(self.conn_id)


def _connection(conn_id: str, default: object = None) -> Connection:
    current().note(f"The connection {conn_id} is a stand-in: every connection leads to the SQLite warehouse.")
    return Connection(conn_id, "sqlite", "warehouse.db", **current().policy.connection_fields(conn_id))


class ConnectionAccessor:
    """`conn` in a template."""

    get = staticmethod(_connection)

    def __getattr__(self, conn_id: str) -> Connection:
        if conn_id.startswith("_"):
            raise AttributeError(conn_id)
        return _connection(conn_id)


@unsupported_attributes(
    "BaseHook", "aget_connection aget_hook get_connection_form_widgets get_ui_field_behaviour logger"
)
@old_attributes("BaseHook", "get_connections")
class BaseHook(LoggingMixin):
    get_connection = staticmethod(_connection)

    @classmethod
    def get_hook(cls, conn_id: str, hook_params: object = None) -> SqliteHook:
        return Connection(conn_id).get_hook()


def fetch_all_handler(cursor: sqlite3.Cursor) -> list[Any] | None:
    return cursor.fetchall() if cursor.description else None


def fetch_one_handler(cursor: sqlite3.Cursor) -> Any:
    return cursor.fetchone() if cursor.description else None


class _DatabaseConnection:
    """The warehouse as a fresh `sqlite3.connect()` would give it: what is not committed is lost on closing."""

    _shared: sqlite3.Connection
    _closed: bool

    def __init__(self, shared: sqlite3.Connection) -> None:
        if shared.in_transaction:
            unsupported("a second connection while the first has changes that are not committed")
        vars(self).update(_shared=shared, _closed=False)
        shared.isolation_level, shared.row_factory = "DEFERRED", None

    def __getattr__(self, name: str) -> Any:
        if self._closed:
            import sqlite3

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


@unsupported_attributes(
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
        if not (ti := current().ti):
            raise Refusal("The warehouse is there only while a task runs. Use the hook inside a task.")
        return _DatabaseConnection(ti.use_warehouse())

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
    import sqlite3

    statements = [""]
    for piece in script.split(";"):
        statements[-1] += piece + ";"
        if sqlite3.complete_statement(statements[-1]):
            statements.append("")
    return [statement for statement in statements if re.sub(r"--.*|[;\s]", "", statement)]
