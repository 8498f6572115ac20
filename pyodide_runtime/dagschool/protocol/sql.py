"""A SQL cell's request and its rows."""

from typing import Literal, NotRequired, TypedDict

from dagschool.protocol.dags import Note
from dagschool.protocol.scenario import FileRequest

# A blob arrives as the text `x'00ff'`; an infinity, or an integer too big for JavaScript, as its digits.
SqlValue = str | int | float | None


class DatabaseScript(TypedDict):
    """Statements that fill an empty database, or add to a named one."""

    script: str
    name: NotRequired[str]


# A folder of `exercises/_databases/`, a script, or the tables that the runs of a DAG file leave behind.
Database = str | DatabaseScript | FileRequest


class SqlRequest(TypedDict):
    query: str
    database: NotRequired[Database]


class Column(TypedDict):
    name: str
    type: str


class TableSchema(TypedDict):
    name: str
    columns: list[Column]
    rows: int
    group: Literal["metadata", "warehouse"]


class SqlReply(TypedDict):
    """The rows of the last statement that returns any. `schema` and `notes` also come with an error."""

    columns: list[str]
    rows: list[list[SqlValue]]
    truncated: bool
    schema: list[TableSchema]
    notes: list[Note]
