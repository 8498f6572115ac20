import pytest

import dagschool
from tests.conformance.airflow2 import MOMENTS, simulated_schedule
from tests.review.old_dags import SCHEDULES, START, changes_of, edited, old_file


@pytest.mark.parametrize("arguments", SCHEDULES)
def test_silent_changes_and_the_edits_that_undo_them(arguments, tmp_path):
    changes = changes_of(source := old_file(arguments), tmp_path)
    assert {each["kind"] for each in changes} == SCHEDULES[arguments]
    assert all(each["comparisons"] and each["edits"] and each["line"] == 8 for each in changes)
    fixed = edited(source, changes)
    assert changes_of(fixed, tmp_path) == []
    assert simulated_schedule(fixed, MOMENTS, airflow2=False) == simulated_schedule(source, MOMENTS)


def test_dates_stand_side_by_side(tmp_path):
    (change,) = changes_of(old_file(f'{START}, schedule="@daily", catchup=False'), tmp_path)
    assert change["comparisons"][0] == {
        "what": "The run at 2026-03-13 00:00 UTC: `ds`",
        "airflow2": "2026-03-12",
        "airflow3": "2026-03-13",
    }


SPELLINGS = """\
from datetime import datetime
from airflow import DAG
from airflow.operators.bash import BashOperator
from airflow.operators.dummy import DummyOperator  # EmptyOperator
from airflow.operators.python import PythonOperator, get_current_context
from airflow.providers.postgres.operators.postgres import PostgresOperator  # SQLExecuteQueryOperator
from helpers import report

def work(
    execution_date,  # logical_date
    next_ds=None,
    **context,
):
    print(context["dag_run"].execution_date)  # dag_run.logical_date
    print(context["conf"])  # airflow.configuration
    print(context["dag_run"].conf, context["prev_ds"], {"execution_date": 1}["execution_date"])
    now = get_current_context()
    print(now.get("yesterday_ds"))  # ds_add
    report(context)

with DAG(
    "old",
    start_date=datetime(2026, 3, 1),
    schedule_interval="@once",  # schedule=
    doc_md="Uses {{ tomorrow_ds }}",
):
    PythonOperator(
        task_id="work",
        python_callable=work,
        op_kwargs={"next_ds": 1, "prev_ds": 2},
        provide_context=True,  # Delete
    )
    BashOperator(task_id="echo", bash_command='''echo {{ dag_run.conf.day }}
        {% if prev_ds_nodash %} again {% endif %}  # data_interval_start
    ''')
    PostgresOperator(task_id="load", sql="sql/load.sql")
    DummyOperator(task_id="end", trigger_rule="dummy")  # always
"""


def test_each_spelling_is_listed_on_its_line_with_the_new_one(tmp_path):
    (tmp_path / "sql").mkdir()
    (tmp_path / "sql/load.sql").write_text("SELECT 1\r\nWHERE day < '{{ next_ds }}'\r\n")
    (tmp_path / "helpers.py").write_text('def report(context):\n    return context["ti"].execution_date\n')
    changes = [each for each in changes_of(SPELLINGS, tmp_path) if each["kind"] == "spelling"]
    lines = enumerate(SPELLINGS.splitlines(), start=1)
    expected = {("old.py", number): line.partition("  # ")[2] for number, line in lines if "  # " in line}
    expected |= {("sql/load.sql", 2): "data_interval_end", ("helpers.py", 2): "logical_date"}
    listed = {(each["file"].removeprefix(f"{tmp_path}/"), each["line"]): each["message"] for each in changes}
    assert listed.keys() == expected.keys()
    assert [place for place, words in expected.items() if words not in listed[place]] == []


@pytest.mark.parametrize(
    ("head", "work", "kinds"),
    [
        ("import sys", "lambda: sys.exit(0)", ["states"]),
        ("import sys", "lambda: sys.exit(1)", []),
        ("", 'lambda ti: ti.xcom_pull(key="rows")', ["states"]),
        ("", 'lambda ti: ti.xcom_pull(task_ids="a")', []),
        ("from airflow.models import DagRun", 'lambda: DagRun.find(dag_id="a")', ["states"]),
        ("from airflow.models import XCom", 'lambda run_id: XCom.get_one(run_id=run_id, key="a")', []),
        ("from airflow.models import XCom", 'lambda: XCom.get_one(execution_date=1, key="a")', ["states"]),
        ("from airflow.operators.gcs_to_s3 import GCSToS3Operator", "lambda: 1", ["spelling"]),
        ("", "lambda ti: ti.operator", ["spelling"]),
        ("", "lambda ds: ds", ["dates"]),
        ("", "lambda run_id: run_id", []),
    ],
)
def test_what_a_task_does_another_way(head, work, kinds, tmp_path):
    assert [each["kind"] for each in changes_of(old_file(head=head, work=work), tmp_path)] == kinds


def test_it_says_what_it_cannot_see_and_calls_no_task_code(tmp_path):
    source = old_file(head="from company import work", work="work")
    source += '    PythonOperator(task_id="mine", python_callable=lambda: open(__file__ + ".ran", "w"))\n'
    (tmp_path / "old.py").write_text(source)
    (line,) = dagschool.upgrade(tmp_path).dags
    assert line["gaps"] == ["The code of `work` could not be read."]
    assert [path.name for path in tmp_path.iterdir()] == ["old.py"]
