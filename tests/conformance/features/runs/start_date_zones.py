"""A start date's zone, from each library, across a clock change. The recorder for Airflow 3 has no pytz."""

from datetime import datetime, time

from airflow.providers.standard.operators.datetime import BranchDateTimeOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG, Variable
from dateutil import tz

SCENARIOS = {
    "dateutil": {
        "variables": {"zone": "dateutil"},
        "steps": [{"at": "2026-03-11", "unpause_until": "2026-03-11T00:01"}],
    },
    "dateutil on Airflow 2": {
        "airflow2": True,
        "variables": {"zone": "dateutil"},
        "steps": [{"at": "2026-03-11", "unpause_until": "2026-03-11T00:01"}],
    },
    "rule": {"variables": {"zone": "rule"}, "steps": [{"at": "2026-03-11", "unpause_until": "2026-03-11T00:01"}]},
    "pytz on Airflow 2": {
        "airflow2": True,
        "variables": {"zone": "pytz"},
        "steps": [{"at": "2026-03-11", "unpause_until": "2026-03-11T00:01"}],
    },
    "localized on Airflow 2": {
        "airflow2": True,
        "variables": {"zone": "localized"},
        "steps": [{"at": "2026-03-11", "unpause_until": "2026-03-11T00:01"}],
    },
    "offset on Airflow 2": {
        "airflow2": True,
        "variables": {"zone": "offset"},
        "steps": [{"at": "2026-03-11", "unpause_until": "2026-03-11T00:01"}],
    },
}

ZONE, DAY = "America/New_York", datetime(2026, 3, 7)
match Variable.get("zone"):
    case "dateutil":
        start = DAY.replace(tzinfo=tz.gettz(ZONE))
    case "rule":
        start = DAY.replace(tzinfo=tz.tzstr("EST5EDT"))
    case form:
        import pytz

        zone = pytz.FixedOffset(90) if form == "offset" else pytz.timezone(ZONE)
        start = zone.localize(DAY) if form == "localized" else DAY.replace(tzinfo=zone)

with DAG("zones", schedule="@daily", start_date=start, catchup=True):
    BranchDateTimeOperator(
        task_id="is_midnight",
        target_lower=time(0),
        target_upper=time(0, 1),
        use_task_logical_date=True,
        follow_task_ids_if_true="yes",
        follow_task_ids_if_false="no",
    ) >> [EmptyOperator(task_id="yes"), EmptyOperator(task_id="no")]
