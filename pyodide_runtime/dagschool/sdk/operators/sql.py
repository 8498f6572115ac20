"""The operators that run SQL."""

from __future__ import annotations

from collections.abc import Collection
from typing import Any

from dagschool.sdk.exceptions import AirflowException
from dagschool.sdk.hooks import Handler, SqliteHook, Statements, fetch_all_handler
from dagschool.sdk.operator import BaseOperator
from dagschool.sdk.types import Context
from dagschool.sdk.unsupported import unsupported, unsupported_attributes


@unsupported_attributes(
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
            unsupported("output_processor=")
        self.autocommit, self.show_return_value_in_logs = autocommit, show_return_value_in_logs
        self.requires_result_fetch = requires_result_fetch
        super().__init__(**kwargs)
        self.handler, self.split_statements, self.return_last = handler, split_statements, return_last

    def execute(self, context: Context) -> Any:
        hook = self.get_db_hook()
        return hook.run(self.sql, False, self.parameters, self.handler, bool(self.split_statements), self.return_last)
