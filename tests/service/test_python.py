import pytest

from dagschool.service import handle, limits
from tests.dags import dag_file


def run(source):
    return handle({"op": "python", "source": source})


def test_a_cell_gives_its_output_and_its_closing_value():
    assert run("print('hello')\n6 * 7") == {"stdout": "hello\n", "value": "42", "dags": []}


def test_an_error_points_at_the_learners_line_and_keeps_what_was_printed():
    response = run("from airflow.sdk import DAG\nprint('so far')\nDAG('shop', schedule_interval='@daily')")
    assert response["stdout"] == "so far\n"
    assert response["error"]["line"] == 3
    assert "Write schedule= instead" in response["error"]["message"]
    assert response["error"]["traceback"].count("File ") == 1


def test_the_log_of_a_failed_try_holds_only_the_learners_frames():
    (attempt,) = run(dag_file('bad("a")'))["dags"][0]["runs"][0]["tries"]
    assert attempt["log"].count("File ") == attempt["log"].count('File "dag.py"') == 1
    assert "ValueError: on purpose" in attempt["log"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def broken(:", "SyntaxError"),
        ("input()", "no keyboard"),
        ("import sys\nsys.exit(0)", "SystemExit"),
        ("def down(): down()\ndown()", "RecursionError"),
        ("from airflow.sdk import dag\n@dag\ndef shop(): pass", "Call shop()"),
        (dag_file('a = ok("a")\na >> ok("b") >> a'), "has a cycle"),
        (dag_file('@task\ndef a(): pass\nok("b") >> a'), "Call it to make the task: a()"),
        (dag_file('ok("a", wait_for_past_depends_before_skipping=True)'), "does not simulate wait_for_past"),
        (dag_file("@task\ndef a():\n    import airflow.providers.amazon\na()"), "Dagschool does not have"),
    ],
)
def test_a_mistake_is_named(source, words):
    assert words in run(source)["error"]["message"]


def test_an_endless_task_is_stopped_and_the_next_run_works(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.2)
    assert "Stopped after" in run(dag_file("@task\ndef a():\n    while True: time.sleep(1)\na()"))["error"]["message"]
    monkeypatch.undo()
    assert run(dag_file('ok("a")'))["dags"][0]["runs"][0]["run_state"] == "success"


def test_output_is_cut_at_its_limit():
    assert len(run("print('x' * 10**7)")["stdout"]) < 101_000
