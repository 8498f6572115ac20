"""`%load_ext dagschool`, as desktop Jupyter has it."""

import builtins
import re
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from dagschool import Refusal

MANUAL = Path(__file__).parents[2] / "docs/manual/notebooks.md"


def test_the_manuals_cells_run(notebook):
    cells = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    made, broken, retried, queried, checked, _ = map(notebook.run, cells)
    assert "flowchart" in made and "publish<br/><b>success</b>" in made
    assert "publish<br/><b>upstream_failed</b>" in broken
    assert "Loaded" in retried
    assert "[('load', 1, 'failed'), ('load', 2, 'success')]" in queried
    assert "Not yet" in checked


def test_a_dag_may_span_cells_and_only_its_tasks_see_the_virtual_clock(notebook):
    notebook.run("import dagschool, time\nfrom datetime import datetime, UTC")
    notebook.run("from airflow.sdk import DAG, task")
    notebook.run("@task\ndef nap():\n    time.sleep(3600)\n    return datetime.now(UTC).isoformat()")
    shown = notebook.run("with DAG('d', schedule='@daily', start_date=datetime(2020, 5, 1)) as d:\n    nap()")
    assert shown.count("flowchart") == 1
    notebook.run("result, now = dagschool.run(d), datetime.now(UTC)")
    assert notebook["result"].run.returned("nap") == "2020-05-01T01:00:00+00:00"
    assert abs(notebook["now"] - datetime.now(UTC)).total_seconds() < 600
    with pytest.raises(Refusal, match="%%dag"):
        notebook.run("dagschool.races(d)")


def test_no_other_module_sees_an_airflow_and_unloading_undoes_all(notebook):
    notebook.run("%reload_ext dagschool\nfrom airflow.sdk import DAG")
    assert "airflow" not in sys.modules
    with pytest.raises(ModuleNotFoundError):
        exec("import airflow", {"__name__": "a_library"})
    notebook.run("%unload_ext dagschool")
    assert type(builtins.__import__) is type(print)
    with pytest.raises(ModuleNotFoundError):
        notebook.run("import airflow")


def test_an_error_gives_the_cells_line_and_leaves_no_stale_result(notebook):
    notebook.run("%%dag night\nfrom airflow.sdk import DAG\nd = DAG('d')")
    assert notebook["night"].dag_id == "d"
    with pytest.raises(Refusal) as refused:
        notebook.run("%%dag night\nfrom airflow.sdk import DAG\n1 / 0")
    assert refused.value.line == 3
    with pytest.raises(Refusal, match="Run the cell that starts with `%%dag night` first"):
        notebook.run("%%sql night\nSELECT 1")


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("%%dag night fail=[load]\n1", "The scenario cannot be read: name 'load'"),
        ("%%dag fial=['load']\n1", "no key 'fial'"),
        ("%%sql\nSELECT nothing_here FROM task_instances", "nothing_here"),
        ("%%check run-helth\nSELECT 1", "Did you mean run-health"),
        ("%%check predict-failed-night\n1", "takes no code"),
    ],
)
def test_bad_input_is_refused(notebook, cell, message):
    with pytest.raises(Refusal, match=message):
        notebook.run(cell)


def test_users_text_stays_text(notebook):
    text = '<i>x</i>" }'
    notebook.run(
        f"""%%dag night
from airflow.sdk import DAG, Label, task
with DAG("d"):
    @task
    def end():
        print({text!r})
        raise ValueError({text!r})
    end() >> Label({text!r}) >> end()
"""
    )
    for source in ("night", f"%%sql night\nSELECT '{text}' AS '{text}'", f"%%check run-health\nSELECT 1 AS '{text}'"):
        notebook.run(source)
        for output in notebook["_"]._outputs():
            assert all("<i>" not in shown for shown in output.values())
    assert "&lt;i&gt;x" in notebook.run("night")


def test_the_dags_of_one_cell_run_together_in_one_picture(notebook):
    source = (Path(__file__).parents[2] / "lessons/dags/orders_and_report.py").read_text()
    shown = notebook.run(source)
    assert "asset<br/><b>1 event</b>" in shown
    assert "This run was made because" in shown
    shown = notebook.run(f'%%dag fail=["save"]\n{source}')
    assert "on orders<br/><b>no run</b>" in shown
    assert "has no event" in shown
