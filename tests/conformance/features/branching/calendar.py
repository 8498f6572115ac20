"""The standard operators that branch on the day and the hour."""

from datetime import datetime
from datetime import time as clock_time

from airflow.providers.standard.operators.datetime import BranchDateTimeOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.weekday import BranchDayOfWeekOperator
from airflow.providers.standard.utils.weekday import WeekDay
from airflow.sdk import DAG

SCENARIOS = {
    "Sunday night": {},
    "Tuesday noon": {"logical_date": "2026-03-10T12:00:00+00:00"},
    "backfilled on a Friday": {
        "steps": [
            {"at": "2026-03-13T10:00:00+00:00", "backfill": ["2026-03-07T00:00:00+00:00", "2026-03-07T00:00:00+00:00"]}
        ]
    },
}


def fork(operator, name, **options):
    branch = operator(
        task_id=name, follow_task_ids_if_true=f"{name}_yes", follow_task_ids_if_false=[f"{name}_no"], **options
    )
    branch >> [EmptyOperator(task_id=f"{name}_yes"), EmptyOperator(task_id=f"{name}_no")]


with DAG("calendar", schedule="@daily", start_date=datetime(2026, 3, 1)):
    fork(BranchDayOfWeekOperator, "weekend", week_day={WeekDay.SATURDAY, WeekDay.SUNDAY}, use_task_logical_date=True)
    fork(BranchDayOfWeekOperator, "today_is_friday", week_day="Friday")
    fork(BranchDayOfWeekOperator, "early_week", week_day=["monday", "Tuesday"], use_task_logical_date=True)
    fork(BranchDateTimeOperator, "office_hours", target_lower=clock_time(9), target_upper=clock_time(17))
    fork(
        BranchDateTimeOperator,
        "overnight",
        target_lower=clock_time(22),
        target_upper=clock_time(6),
        use_task_logical_date=True,
    )
    fork(
        BranchDateTimeOperator,
        "before_launch",
        target_lower=None,
        target_upper=datetime(2026, 3, 8),
        use_task_logical_date=True,
    )
