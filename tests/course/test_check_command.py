import json

import pytest
from typer.testing import CliRunner

from dagschool.catalogue import load_exercise
from dagschool_tools.cli import app


def check(*arguments):
    return CliRunner().invoke(app, ["check", *map(str, arguments)])


def test_each_file_gets_one_line_and_a_bad_one_stops_no_other(tmp_path):
    exercise = load_exercise("repair-the-join")
    texts = {"noisy": f"print('hello')\n{exercise.solution}", "starter": exercise.check["starter"], "broken": "def ("}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "binary").write_bytes(b"\xff\xfe\x00")
    files = [str(tmp_path / name) for name in ("absent", "binary", "broken", "starter", "noisy")]
    result = check(exercise.id, *files, "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert [line["file"] for line in lines] == files
    assert [line["verdict"] for line in lines] == ["error", "error", "error", "fail", "pass"]
    assert all(line["message"] for line in lines)
    assert result.exit_code == 1


def test_a_file_saved_on_windows_passes(tmp_path):
    solution = load_exercise("repair-the-join").solution
    (tmp_path / "dag.py").write_bytes(solution.replace("    ", "\t").replace("\n", "\r\n").encode("utf-8-sig"))
    assert check("repair-the-join", tmp_path / "dag.py").exit_code == 0


@pytest.mark.parametrize(
    "exercise_id", ["predict-failed-night", "predict-daily-dates", "why-no-log", "clear-the-least"]
)
def test_answers_without_code_are_yaml(tmp_path, exercise_id):
    (tmp_path / "right").write_text(json.dumps(load_exercise(exercise_id).solution).replace('"', ""))
    (tmp_path / "empty").write_text("")
    result = check(exercise_id, tmp_path / "right", tmp_path / "empty", "--json")
    assert [json.loads(line)["verdict"] for line in result.stdout.splitlines()] == ["pass", "error"]


def test_a_person_sees_the_rows_and_the_belief():
    exercise = load_exercise("retry-doubles-rows")
    output = check(exercise.id, exercise.folder / "starter.py").output
    assert all(part in output for part in ("holds 7 rows, not 4", "A retry starts clean", "kettle", "≠"))


def test_a_misspelt_exercise_gets_a_suggestion():
    result = check("repair-join", "dag.py")
    assert (result.exit_code, "Did you mean repair-the-join" in result.stderr) == (2, True)
