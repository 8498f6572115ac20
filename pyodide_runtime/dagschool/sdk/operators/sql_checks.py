"""Operators that judge the first row of a query: checks, a branch and a sensor."""

from collections.abc import Callable, Collection
from typing import Any

from dagschool.sdk.exceptions import AirflowException, AirflowFailException
from dagschool.sdk.hooks import SqliteHook
from dagschool.sdk.operators.sensors import BaseSensorOperator
from dagschool.sdk.operators.skipping import SkipMixin
from dagschool.sdk.operators.sql import BaseSQLOperator
from dagschool.sdk.types import Context
from dagschool.sdk.unsupported import unsupported

_TRUE, _FALSE = ("y", "yes", "t", "true", "on", "1"), ("n", "no", "f", "false", "off", "0")


def _number(value: Any) -> float | None:
    try:
        return float(value)
    except (TypeError, ValueError):
        return None


class _Check(BaseSQLOperator):
    def passes(self, row: tuple[Any, ...]) -> bool:
        raise NotImplementedError

    def execute(self, context: Context) -> None:
        row = self.get_db_hook().get_first(self.sql, self.parameters)
        if not row or not self.passes(row):
            error = AirflowException if self.retry_on_failure else AirflowFailException
            raise error(f"The check failed: the query gave {row or 'no row'}.")


class SQLCheckOperator(_Check):
    def passes(self, row: tuple[Any, ...]) -> bool:
        return all(row)


class SQLValueCheckOperator(_Check):
    template_fields: Collection[str] = ("sql", "pass_value")

    def __init__(self, *, pass_value: Any, tolerance: Any = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.pass_value, self.tol = str(pass_value), _number(tolerance)

    def passes(self, row: tuple[Any, ...]) -> bool:
        if (wanted := _number(self.pass_value)) is None:
            return all(str(cell) == self.pass_value for cell in row)
        margin = abs(wanted) * (self.tol or 0)
        return all(cell is not None and wanted - margin <= cell <= wanted + margin for cell in map(_number, row))


class SQLThresholdCheckOperator(_Check):
    """Each threshold is a number, or a query that gives one."""

    template_fields: Collection[str] = ("sql", "min_threshold", "max_threshold")

    def __init__(self, *, min_threshold: Any, max_threshold: Any, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.min_threshold, self.max_threshold = min_threshold, max_threshold

    def passes(self, row: tuple[Any, ...]) -> bool:
        least, most = (
            self.get_db_hook().get_first(bound)[0] if _number(bound) is None else float(bound)
            for bound in (self.min_threshold, self.max_threshold)
        )
        return bool(least <= row[0] <= most)


class BranchSQLOperator(BaseSQLOperator, SkipMixin):
    task_kind = "branch"

    def __init__(self, *, follow_task_ids_if_true: Any, follow_task_ids_if_false: Any, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.follow_task_ids_if_true, self.follow_task_ids_if_false = follow_task_ids_if_true, follow_task_ids_if_false

    def execute(self, context: Context) -> None:
        row = self.get_db_hook().get_first(self.sql, self.parameters)
        if not row or not (isinstance(row[0], int) or str(row[0]).lower() in _TRUE + _FALSE):
            raise AirflowException(f"The query must give true or false, and it gave {row or 'no row'}.")
        holds = row[0] if isinstance(row[0], int) else row[0].lower() in _TRUE
        self.skip_all_except(context["ti"], self.follow_task_ids_if_true if holds else self.follow_task_ids_if_false)


class SqlSensor(BaseSensorOperator, BaseSQLOperator):
    """Waits until the first cell of the first row is true."""

    def __init__(
        self,
        *,
        conn_id: str,
        success: Callable[[Any], object] = bool,
        failure: Callable[[Any], object] | None = None,
        selector: Callable[[Any], Any] | None = None,  # a function here would make each poke isolate `os.environ`
        fail_on_empty: bool = False,
        deferrable: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(conn_id=conn_id, **kwargs)
        if deferrable:
            unsupported("deferrable=True")
        self.success, self.failure, self.selector, self.fail_on_empty = success, failure, selector, fail_on_empty

    def poke(self, context: Context) -> bool:
        if not (row := SqliteHook().get_first(self.sql, self.parameters)):
            if self.fail_on_empty:
                raise AirflowException("The query gave no row, and fail_on_empty is set.")
            return False
        cell = self.selector(row) if self.selector else row[0]
        if self.failure and self.failure(cell):
            raise AirflowException(f"The query gave {cell!r}, which meets the sensor's failure test.")
        return bool(self.success(cell))
