"""Checks of files written from a blank page, and of files with several DAGs."""

import pytest

from dagschool.errors import Refusal
from dagschool.grading import dag, grade

HEAD = """from datetime import datetime
from airflow.sdk import *
from airflow.providers.standard.operators.python import *
"""
TASKFLOW = f"""{HEAD}
@dag(schedule="0 6 * * *", start_date=datetime(2026, 3, 1))
def sales():
    @task(retries=2)
    def extract():
        print("extracting")
        return [1, 2, 3]
    @task
    def load(rows):
        return len(rows)
    load(extract())
sales()
"""
CLASSIC = f"""{HEAD}
with DAG("any_name", schedule="0 6 * * *", start_date=datetime(2026, 1, 1)):
    first = PythonOperator(task_id="extract", python_callable=lambda: "abc", retries=2)
    first >> PythonOperator(task_id="load", python_callable=lambda ti: len(ti.xcom_pull("extract")))
"""
UNPAUSED = {"steps": [{"at": "2026-03-10 09:00", "unpause_until": "2026-03-12 09:00"}]}
BLANK = {
    "kind": "dag",
    "solution": TASKFLOW,
    "must": [
        {"should": "At six.", "cases": {"once unpaused": UNPAUSED}, "dates": ["run_after"]},
        {"should": "In order.", "needs": {"load": ["extract"]}},
        {"should": "Two retries.", "when": {"fail": ["extract"]}, "tries": {"extract": 3}},
        {"should": "Count them.", "returns": ["load"]},
    ],
}
TWO = f"""{HEAD}
sales = Asset("sales")
with DAG("load", schedule=None):
    task(task_id="write", outlets=[sales])(lambda: 1)()
with DAG("report", schedule=[sales]):
    task(task_id="write")(lambda: 2)()
"""
SEVERAL = {
    "kind": "dag",
    "starter": "",
    "solution": TWO,
    "scenario": {"steps": [{"dag": "load", "trigger": "2026-03-01"}]},
    "must": [
        {"should": "One report.", "dag": "report", "runs": 1, "dates": ["logical_date"], "returns": ["write"]},
        {"should": "No report.", "dag": "report", "when": {"fail": ["load/write"]}, "runs": 0},
        {"should": "Loaded anyway.", "dag": "load", "when": {"fail": ["report/write"]}, "run_state": "success"},
    ],
}


@pytest.mark.parametrize("starter", ["", "# Your DAG goes here.\n", HEAD])
def test_any_style_passes_from_a_blank_page_and_the_page_itself_does_not(starter):
    check = BLANK | {"starter": starter}
    dag.validate(check)
    assert [grade(check, answer)["verdict"] for answer in (TASKFLOW, CLASSIC)] == ["pass", "pass"]
    assert "no DAG" in grade(check, starter)["message"]


@pytest.mark.parametrize(
    ("old", "new", "requirement"),
    [
        ("0 6", "0 7", "At six."),
        ('task_id="load"', 'task_id="load", trigger_rule="none_failed"', "In order."),
        ("retries=2", "retries=3", "Two retries."),
        ('"abc"', '"ab"', "Count them."),
    ],
)
def test_the_verdict_names_the_requirement_and_has_a_replay(old, new, requirement):
    verdict = grade(BLANK | {"starter": ""}, CLASSIC.replace(old, new))
    assert requirement in verdict["message"]
    assert verdict["replay"]["dag"]["runs"]


def test_rules_speak_of_one_of_several_dags():
    dag.validate(SEVERAL)
    assert grade(SEVERAL, TWO)["verdict"] == "pass"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (", outlets=[sales]", "", "The DAG `report` gets 0 runs, not 1."),
        ("lambda: 2", "lambda: 3", "In the DAG `report`, `write` returns `3`"),
        ('"report"', '"other"', "report"),
        ('task_id="write")', 'task_id="send")', "The DAG `report` has no task `write`."),
        (
            ", outlets=[sales])(lambda: 1)()",
            ")(lambda: 1)() >> task(task_id='tell', outlets=[sales], trigger_rule='all_done')(lambda: 1)()",
            "When `load/write` fails, the DAG `report` gets 1 run, not 0.",
        ),
    ],
)
def test_the_verdict_names_the_dag(old, new, message):
    verdict = grade(SEVERAL, TWO.replace(old, new))
    assert verdict["verdict"] != "pass"
    assert message in verdict["message"]


def test_a_rule_must_say_which_dag():
    with pytest.raises(Refusal, match="a `dag`"):
        dag.validate(SEVERAL | {"must": [{"should": "Which?", "run_state": "success"}]})
