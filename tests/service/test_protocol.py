import shutil
from copy import deepcopy
from importlib import import_module
from typing import get_type_hints

import pytest

from dagschool.protocol.validation import validate
from dagschool.service import OPERATIONS, handle

SOURCE = """
from datetime import datetime
from airflow.sdk import DAG, task
with DAG("shop", schedule="@daily", start_date=datetime(2026, 3, 1)):
    task(lambda: 1, task_id="load")() >> task(lambda: 2, task_id="tidy", trigger_rule="all_done")()
"""
DAG = {"source": SOURCE, "scenario": {"fail": ["load"]}}
RECORD = {"attempts": 2, "hints": 0, "solved": False, "solutionSeen": False, "beliefs": ["join-runs"]}
CODE = {"sender": 1, "name": "Sam", "made_at": 2, "exercises": {"one": RECORD}}
DRILL = handle({"op": "drill", "kind": "states", "level": 1, "seed": 1})["exercise"]
LOG = {"log": handle({"op": "result_code", **CODE})["code"], "course": [{"id": "one", "title": "One", "lesson": "A"}]}
REQUESTS = {
    "assessment": {"assessment": "mock", "seed": 1, "exercises": {"sql": ["a"], "dag": ["b"], "blank": ["c"]}},
    "assessment_report": {"questions": [{"subject": "join-runs", "result": "right"}]},
    "check": {"check": DRILL["check"], "answer": DRILL["solution"]},
    "dag_review": DAG,
    "dag_upgrade": DAG,
    "folder": {"question": "list", "root": "dags"},
    "folder_file": {"question": "review", "folder": {"root": "dags", "file": "shop.py"}},
    "folder_report": {"lines": [{"file": "shop.py", "error": "It stopped."}]},
    "local_times": DAG | {"times": ["2026-03-05T06:00"]},
    "drill": {"kind": "rule", "level": 1, "seed": 1},
    "due_ideas": {"history": {"join-runs": {"missed": 1, "right": [2]}}, "now": 3, "seed": 1},
    "playground": DAG,
    "python": DAG | {"edited": True},
    "download": DAG,
    "races": DAG,
    "rerun": DAG | {"run": "scheduled__2026-03-01T00:00:00+00:00", "task_id": "load"},
    "result_code": CODE,
    "rules": {"parents": ["failed"]},
    "simulate": DAG,
    "sql": {"query": "SELECT * FROM tasks", "database": DAG},
    "tally": LOG,
    "tally_csv": LOG,
    "timeline": DAG,
    "unzip": {"path": "dags.zip"},
    "upcoming": DAG | {"now": "2026-03-05"},
}


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    (tmp_path / "dags").mkdir()
    (tmp_path / "dags/shop.py").write_text(SOURCE)
    shutil.make_archive(tmp_path / "dags", "zip", tmp_path / "dags")
    monkeypatch.setattr("dagschool.service.projects.FOLDER", tmp_path)


@pytest.mark.parametrize("op", OPERATIONS)
def test_a_reply_has_its_declared_type(op):
    reply = handle({"op": op, **REQUESTS[op]})
    assert "error" not in reply
    validate(reply, get_type_hints(import_module(f"dagschool.service.{op}").answer)["return"], "reply")


@pytest.mark.parametrize("op", OPERATIONS)
def test_a_field_of_another_type_or_none_at_all_raises_nothing(op):
    for key in REQUESTS[op].keys() - {"check"}:
        rest = {other: deepcopy(value) for other, value in REQUESTS[op].items() if other != key}
        for odd in ({}, {key: None}, {key: [[]]}):
            assert isinstance(handle({"op": op, **rest, **odd}), dict)
        if key != "answer":
            assert f"`{op}.{key}` must be" in handle({"op": op, **rest, key: 1.5})["error"]["message"]


@pytest.mark.parametrize(
    ("malformed", "message"),
    [
        ([], "`request` must be a mapping, and not []."),
        ({}, "There is no operation named None."),
        ({"op": ["sql"]}, "There is no operation named ['sql']."),
        ({"op": "simulate"}, "`simulate` needs `source`."),
        ({"op": "simulate", "source": 3}, "`simulate.source` must be text, and not 3."),
        ({"op": "simulate", "source": SOURCE, "scenario": {"warehouse": 3}}, "`warehouse` must be text, and not 3."),
        ({"op": "drill", "level": 1}, "`drill` needs `name`, or `seed`."),
        ({"op": "drill", "level": True, "seed": 1}, "`drill.level` must be a whole number, and not True."),
        ({"op": "rules", "parents": ["failed", "green"]}, "`rules.parents[1]` must be none or scheduled or"),
        ({"op": "sql", "query": "", "database": {}}, "`sql.database` needs `script`, or `source`."),
        ({"op": "result_code", **CODE, "exercises": {"one": RECORD | {"hints": "2"}}}, "exercises.one.hints` must"),
    ],
)
def test_a_malformed_request_names_the_cause(malformed, message):
    assert message in handle(malformed)["error"]["message"]
