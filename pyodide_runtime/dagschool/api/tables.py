"""Rows with named columns: what a query gives, and the lists of dates and rules."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from dagschool.api import pictures
from dagschool.api.html import Displayable, Output, folded, html, paragraph, table
from dagschool.engine.explain import counted
from dagschool.errors import Refusal
from dagschool.protocol.sql import SqlReply


class Table(list[tuple[Any, ...]], Displayable):
    """A list of rows, each a tuple."""

    def __init__(self, columns: Sequence[str], rows: Iterable[Iterable[Any]]) -> None:
        super().__init__(map(tuple, rows))
        self.columns = list(columns)

    def column(self, name: str) -> list[Any]:
        if name not in self.columns:
            raise Refusal(f"There is no column named {name!r}. Choose from {', '.join(self.columns)}.")
        index = self.columns.index(name)
        return [row[index] for row in self]

    def _outputs(self) -> Iterator[Output]:
        yield html(table(self.columns, self))


class Rows(Table):
    """The result of a query. If `truncated`, there were more rows than these."""

    def __init__(self, response: SqlReply) -> None:
        super().__init__(response["columns"], response["rows"])
        self.truncated: bool = response["truncated"]
        self._schema, self._notes = response["schema"], response["notes"]

    def _outputs(self) -> Iterator[Output]:
        tables = pictures.schema(self._schema)
        count = f"{'The first ' * self.truncated}{counted(len(self), 'row')}."
        parts = [table(self.columns, self), paragraph(count), folded("Tables", tables)] if self.columns else [tables]
        yield html(*parts, *pictures.notes(self._notes))
