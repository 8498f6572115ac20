"""`import dagschool`, as a script or a test has it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import dagschool
from dagschool.catalogue import EXERCISES

MANUAL = Path(__file__).parents[2] / "docs/manual/python-api.md"
DAG_FILE, *EXAMPLES = re.findall(r"```python.*?\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
THREE_DAYS = [{"unpause_until": "2026-03-03 12:00"}]


def test_the_manuals_examples_hold(tmp_path, monkeypatch):
    (tmp_path / "daily_report.py").write_text("\ufeff" + DAG_FILE, "utf-8", newline="\r\n")
    monkeypatch.chdir(tmp_path)
    exec("\n".join(EXAMPLES), names := {})
    tests = [test for name, test in names.items() if name.startswith("test_")]
    assert len(tests) == 5
    for test in tests:
        test()
    assert "airflow" not in sys.modules


def test_importing_the_package_loads_no_engine():
    script = "import dagschool, sys; print(*sorted(name for name in sys.modules if name.startswith('dagschool')))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == [
        "dagschool",
        "dagschool.errors",
    ]


def test_each_query_gets_a_fresh_copy_on_the_runs_clock():
    result = dagschool.run(DAG_FILE, warehouse="CREATE TABLE t (x); INSERT INTO t VALUES (1)", steps=THREE_DAYS)
    assert result.query("DELETE FROM t; DELETE FROM task_instances; SELECT count(*) FROM t") == [(0,)]
    assert result.query("SELECT count(*), date('now') FROM t, task_instances") == [(9, "2026-03-03")]


def test_an_answer_may_be_a_file():
    assert dagschool.check("run-health", EXERCISES / "run-health/solution.sql")
    assert dagschool.check("run-health", EXERCISES / "run-health/starter.sql").verdict != "pass"


def test_an_instance_that_does_not_exist_is_not_failed_in_silence():
    assert "No run has the instance sales[2]" in " ".join(dagschool.what_if(DAG_FILE, fail=["sales[2]"]).notes)


def test_what_if_names_its_stand_ins():
    result = dagschool.what_if("import acme\n" + DAG_FILE, skip=["sales"])
    assert result.states["report"] == "skipped"
    assert "acme" in " ".join(result.notes)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: dagschool.run("missing.py"), "missing.py: The file cannot be read"),
        (lambda: dagschool.run(None), "not a NoneType"),
        (lambda: dagschool.run(DAG_FILE, fail=["sale"]), "Did you mean sales"),
        (lambda: dagschool.run(DAG_FILE, steps=THREE_DAYS).states, "made 3 runs"),
        (lambda: dagschool.run(DAG_FILE).run.log("sale"), "has no task sale"),
        (lambda: dagschool.schedule(DAG_FILE, count=0), "from 1 to 10,000"),
        (lambda: dagschool.schedule(DAG_FILE).column("day"), "no column named 'day'"),
        (lambda: dagschool.run(DAG_FILE).then(clear="sales"), "clear is a list"),
        (lambda: dagschool.run(DAG_FILE, steps={"clear": ["sales"]}), "steps is a list"),
        (lambda: dagschool.timeline(DAG_FILE), "takes the result of"),
        (lambda: dagschool.timeline(cron="@daily"), "no setting 'cron'"),
    ],
)
def test_bad_input_is_refused(ask, message):
    with pytest.raises(dagschool.Refusal, match=message):
        ask()


def test_a_backfill_can_follow_the_default_run():
    result = dagschool.run(DAG_FILE).then(backfill=["2026-03-02", "2026-03-03"])
    assert [(run.run_id.partition("__")[0], run.dates.logical_date.day) for run in result.runs] == [
        ("scheduled", 1),
        ("backfill", 2),
        ("backfill", 3),
    ]
