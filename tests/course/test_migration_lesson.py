"""The lesson on migration quotes the command, and tells the reader what to type."""

import re
from pathlib import Path

from typer.testing import CliRunner

from dagschool.catalogue import load_exercise
from dagschool.simulation import simulate
from dagschool_tools.cli import app
from dagschool_tools.pages.blocks import LESSONS, parse

LESSON = (LESSONS / "real-airflow/from-airflow-2-to-3.md").read_text()


def test_the_report_is_what_upgrade_prints(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("stock_count.py").write_text(load_exercise("predict-no-schedule").check["source"])
    printed = CliRunner().invoke(app, ["upgrade", "stock_count.py"]).output.splitlines()
    quoted = re.search(r"upgrade stock_count.py\n(.*?)```", LESSON, re.DOTALL)[1].splitlines()
    assert [line for line in quoted if line not in printed] == ["      ..."]


def test_the_new_report_task_names_the_failure():
    cell, lines = parse(LESSON).named("report"), re.search(r"```python\n(.*?)```", LESSON, re.DOTALL)[1]
    source = re.sub(r" +failed = .*\n.*\n", "".join(f"        {line}\n" for line in lines.splitlines()), cell.body)
    (run,) = simulate(source, {"fail": ["load"]}).view()["runs"]
    assert "Failed: ['load']" in run["tries"][-1]["log"]
