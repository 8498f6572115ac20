"""Branches that look at the date."""

from collections.abc import Iterable
from datetime import datetime, time, timedelta
from typing import Any

from dagschool.schedules.dates import in_utc
from dagschool.sdk.enums import WeekDay
from dagschool.sdk.exceptions import AirflowException
from dagschool.sdk.operators.skipping import BaseBranchOperator
from dagschool.sdk.types import Context
from dagschool.sdk.virtual_time import now


def weekdays(days: Any) -> set[WeekDay]:
    listed = days if isinstance(days, Iterable) and not isinstance(days, str) else [days]
    try:
        return {day if isinstance(day, WeekDay) else WeekDay[day.upper()] for day in listed}
    except (KeyError, AttributeError):
        raise ValueError(f"week_day must name days, such as 'Monday', and {days!r} does not.") from None


def run_date(context: Context) -> datetime:
    dates = context["dag_run"].dates
    return dates.logical_date or dates.run_after  # type: ignore[no-any-return]


class _YesOrNo(BaseBranchOperator):
    def __init__(
        self,
        *,
        follow_task_ids_if_true: Any,
        follow_task_ids_if_false: Any,
        use_task_logical_date: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.follow_task_ids_if_true, self.follow_task_ids_if_false = follow_task_ids_if_true, follow_task_ids_if_false
        self.use_task_logical_date = use_task_logical_date

    def holds(self, moment: datetime) -> bool:
        raise NotImplementedError

    def choose_branch(self, context: Context) -> Any:
        moment = run_date(context) if self.use_task_logical_date else now()
        return self.follow_task_ids_if_true if self.holds(moment) else self.follow_task_ids_if_false


class BranchDayOfWeekOperator(_YesOrNo):
    def __init__(self, *, week_day: Any, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._days = weekdays(week_day)

    def holds(self, moment: datetime) -> bool:
        # The clock is read in the DAG's time zone, but the logical date in UTC.
        return (moment if self.use_task_logical_date else moment.astimezone(self.dag.zone)).isoweekday() in self._days


class BranchDateTimeOperator(_YesOrNo):
    def __init__(
        self, *, target_lower: datetime | time | None, target_upper: datetime | time | None, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        if target_lower is None and target_upper is None:
            raise AirflowException("BranchDateTimeOperator needs target_lower, target_upper or both.")
        self.target_lower, self.target_upper = target_lower, target_upper

    def holds(self, moment: datetime) -> bool:
        lower, upper = (self._on(moment, target) for target in (self.target_lower, self.target_upper))
        if lower and upper and upper < lower and isinstance(self.target_upper, time):
            upper += timedelta(days=1)
        return (lower or moment) <= moment <= (upper or moment)

    def _on(self, day: datetime, target: datetime | time | None) -> datetime | None:
        moment = datetime.combine(day, target) if isinstance(target, time) else target
        return moment and in_utc(moment if moment.tzinfo else moment.replace(tzinfo=self.dag.zone))


class LatestOnlyOperator(BaseBranchOperator):
    """Goes on only in a manual run, or in the run whose successor is not yet due."""

    def choose_branch(self, context: Context) -> list[str]:
        run = context["dag_run"]
        following = self.dag.run_schedule.within(run.dates.run_after, None).next_run(run.dates)
        if run.run_type == "manual" or following is None or now() < following.run_after:
            return sorted(self.downstream_task_ids)
        return []
