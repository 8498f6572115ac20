"""`dagschool verify` fails in each case that it promises to, and says how to mend it."""

import shutil

import pytest
from typer.testing import CliRunner

from dagschool_tools.cli import app

JOIN, NIGHT, DATES, WHY, CLEAR = (
    "repair-the-join",
    "predict-failed-night",
    "predict-daily-dates",
    "why-no-log",
    "clear-the-least",
)


def verify(course, *arguments):
    return CliRunner().invoke(app, ["verify", "--root", str(course.root), *arguments])


def replace(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def test_a_sound_course_passes_and_is_counted(course):
    for exercise_id in JOIN, NIGHT, DATES, WHY, CLEAR:
        course.add(exercise_id)
    result = verify(course)
    assert result.exit_code == 0, result.output
    assert "1 lesson and 5 exercises: 1 dag, 0 sql, 1 states, 1 dates, 1 choice, 1 clear, 0 tests." in result.output
    unexposed = result.output.partition("no exercise exposes")[2]
    assert "sensor-retries" in unexposed
    assert not any(belief in unexposed for belief in ("join-runs", "states-alike", "date-is-now", "clear-revives"))


@pytest.mark.parametrize(
    ("exercise_id", "file", "old", "new", "says"),
    [
        (
            JOIN,
            "starter.py",
            "@task\n    def publish",
            "@task(trigger_rule='none_failed')\n    def publish",
            "The starter passes",
        ),
        (JOIN, "solution.py", 'print("Published', 'oops("Published', "The solution fails"),
        (JOIN, "solution.py", "def publish():", "def publish(:", "The solution does not load"),
        (JOIN, "check.yaml", "TriggerRule.NONE_FAILED", "TriggerRule.ALL_DONE", "right answer `rule-as-an-enum` fails"),
        (JOIN, "check.yaml", "success: all_done}", "success: none_failed}", "wrong answer `all-done` passes"),
        (JOIN, "check.yaml", "gets: On a Tuesday", "gets: On a Monday", "`wired-to-sunday-only` gets another message"),
        (
            JOIN,
            "check.yaml",
            "wrong:",
            "wrong:\n  twin: {edit: {none_failed_min_one_success: all_done}, gets: a}",
            "another one's advice",
        ),
        (JOIN, "check.yaml", "{none_failed_min_one_success: all_done}", "{task: x}", "Make it occur once"),
        (JOIN, "check.yaml", "never_runs:", "never_run:", "`never_run` means nothing in a rule"),
        (JOIN, "check.yaml", "never_runs: [publish]", "never_runs: [publsh]", "`publsh`, which is no task"),
        (JOIN, "check.yaml", "never_runs: [publish]", "never_runs: publish", "with its brackets"),
        (JOIN, "check.yaml", "run_state: failed", "never_runs: []", "`never_runs` is given twice"),
        (JOIN, "check.yaml", "    states: {publish: success}\n", "", "expects nothing"),
        (JOIN, "check.yaml", "{publish: success}", "{publish: done}", "no final state"),
        (JOIN, "check.yaml", "belief: join-runs", "belief: joins", "no belief named 'joins'"),
        (JOIN, "check.yaml", "when: {fail: [choose_load, ", "when: {skip: [choose_load], fail: [", "never applies"),
        (JOIN, "check.yaml", "kind: dag", "kind: [dag", "not valid YAML"),
        (JOIN, "check.yaml", "kind: dag", "kind: graph", "no kind of exercise named 'graph'"),
        (JOIN, "check.yaml", '"publish: rule one_success"', "other", '"publish: rule one_success":'),
        (JOIN, "check.yaml", "equivalent:", 'equivalent:\n  "publish: rule always": No.', "the check rejects it"),
        (JOIN, "exercise.md", "\n3. Write", "\nWrite", "It has 2 hints"),
        (JOIN, "exercise.md", "## Explanation", "## Why", "Lay out exercise.md"),
        (NIGHT, "check.yaml", "  minutes:", "  skip: [pull_sales]\n  minutes:", "depends on the order"),
        (NIGHT, "check.yaml", "edit: {pull_sales", "edit: {pull_sale", "`pull_sale`, which is not asked"),
        (DATES, "check.yaml", "ask:", "runs: [2]\nask:", "the scenario makes 1"),
        (WHY, "check.yaml", "    right: true\n", "", "No choice is right"),
        (CLEAR, "check.yaml", "{fail: [pull_returns]}", "{fail: []}", "Doing nothing meets every rule"),
        (CLEAR, "check.yaml", "must:", "  - {clear: [archive_sales], run: 2026-03-01}\nmust:", "fault"),
    ],
)
def test_a_damaged_exercise_fails(course, exercise_id, file, old, new, says):
    replace(course.add(exercise_id) / file, old, new)
    result = verify(course, exercise_id)
    assert (result.exit_code, says in result.output) == (1, True), result.output


def test_two_wrong_answers_need_two_messages(course):
    (course.add(NIGHT) / "check.yaml").write_text(
        "kind: states\nwrong:\n"
        "  one: {edit: {pull_sales: failed}, gets: pull_sales}\n"
        "  two: {edit: {pull_sales: failed, send_report: failed}, gets: pull_sales}\n"
    )
    assert "at least 2 answers under `wrong`" in verify(course).output


def test_a_missing_file_is_named(course):
    (course.add(JOIN) / "solution.py").unlink()
    assert "solution.py: No such file" in verify(course).output


def test_an_exercise_must_be_in_a_lesson_and_a_lesson_s_must_exist(course):
    shutil.move(course.add(WHY), course.root / "exercises/moved")
    result = verify(course)
    assert result.exit_code == 1
    assert "Add the line `::: exercise moved`" in result.output
    assert "lessons/part/lesson.md:3: There is no exercise named 'why-no-log'" in result.output


SLIP = "from airflow.sdk import DAG, task\nwith DAG('d'):\n    task(task_id='t')(lambda: {})()"


@pytest.mark.parametrize(
    ("cell", "says"),
    [
        ("python cell\n1 / 0", "This cell raises"),
        ("sql cell\nSELECT nothing", "This cell raises"),
        ("python cell\n" + SLIP.format("misspelt"), "NameError"),
        ("python cell\n---\nraises: true\n---\n1 + 1", "raises nothing"),
        ("python cell\n---\nraises: true\n---\n1 / 0", "0 faults"),
        ("python cell\n" + SLIP.format("1 / 0"), "0 faults"),
    ],
)
def test_a_cell_may_raise_only_on_purpose(course, cell, says):
    course.write(f"```{cell}\n```")
    result = verify(course)
    assert (result.exit_code, says in result.output) == (says != "0 faults", True), result.output


def test_only_what_is_named_is_verified(course):
    course.add(WHY)
    replace(course.add(JOIN) / "exercise.md", "\n3. Write", "\nWrite")
    assert [verify(course, name, "--no-mutants").exit_code for name in (WHY, JOIN, "lesson", "part", "nothing")] == [
        0,
        1,
        1,
        1,
        2,
    ]
