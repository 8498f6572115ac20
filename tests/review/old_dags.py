"""Files for Airflow 2, and the edits that `upgrade` offers for them."""

import ast
import re

import dagschool

FILE = """\
from datetime import datetime, timedelta
import pendulum
from airflow import DAG
from airflow.operators.python import PythonOperator
from airflow.timetables.interval import CronDataIntervalTimetable
from airflow.timetables.trigger import CronTriggerTimetable
{head}
with DAG("old", {arguments}) as dag:
    PythonOperator(task_id="work", python_callable={work})
"""
START = "start_date=datetime(2026, 3, 1)"
BERLIN = 'start_date=pendulum.datetime(2026, 3, 1, tz="Europe/Berlin")'
# The arguments of a DAG, and the kinds of its changes.
SCHEDULES = {
    f'{START}, schedule="@daily"': {"runs", "dates"},
    f'{START}, schedule="@daily", catchup=False': {"dates"},
    f'{BERLIN}, schedule="30 2 * * 1-5", catchup=True': {"runs", "dates"},
    f"{START}, schedule=timedelta(hours=6, minutes=30), catchup=False": {"runs", "dates"},
    f'{START}, end_date=datetime(2026, 3, 4), schedule="0 6 * * *"': {"runs", "dates"},
    START: {"runs"},
    f"{START}, catchup=False": {"runs"},
    f'{START}, schedule=CronDataIntervalTimetable("@daily", "UTC")': {"runs"},
    f'{START}, schedule=CronDataIntervalTimetable("@daily", "UTC"), catchup=False': set(),
    f'{START}, schedule=CronTriggerTimetable("0 6 * * *", timezone="UTC"), catchup=True': set(),
    f'{START}, schedule="@once"': set(),
    f"{START}, schedule=None": set(),
}


def old_file(arguments=f"{START}, schedule=None", head="", work="lambda: 1"):
    return FILE.format(arguments=arguments, head=head, work=work)


def changes_of(source, folder):
    (path := folder / "old.py").write_text(source)
    report = dagschool.upgrade(path)
    assert not report.errors
    return report.changes


def edited(source, changes):
    tree = ast.parse(source)
    (call,) = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and re.match(r"DAG\b", ast.unparse(node)))
    for edit in (edit for change in changes for edit in change["edits"]):
        value = ast.keyword(edit["argument"], ast.parse(edit["value"], mode="eval").body)
        call.keywords = [*(each for each in call.keywords if each.arg != edit["argument"]), value]
        tree.body[:0] = ast.parse("\n".join(edit["imports"])).body
    return ast.unparse(tree) + "\n"
