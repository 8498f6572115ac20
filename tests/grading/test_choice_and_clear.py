import pytest

from dagschool.catalogue import load_exercise
from dagschool.grading import checker, grade
from dagschool.service import handle

CLEAR = load_exercise("clear-the-least")
SEVERAL = {
    "kind": "choice",
    "choices": [{"text": text, "feedback": f"On {text}.", "right": text < "c"} for text in "abcd"],
}
KEYS = {choice["text"]: choice["key"] for choice in checker("choice").question(SEVERAL)["choices"]}


@pytest.mark.parametrize(
    ("ticked", "verdict", "feedback"),
    [("ab", "pass", "abcd"), ("a", "fail", "a"), ("abc", "fail", "abc"), ("", "error", "")],
)
def test_feedback_on_other_choices_waits_for_a_pass(ticked, verdict, feedback):
    result = grade(SEVERAL, [KEYS[text] for text in ticked])
    assert result["verdict"] == verdict
    assert {each["text"] for each in result.get("feedback", [])} == {f"On {text}." for text in feedback}


def test_ticking_everything_does_not_pass():
    assert grade(load_exercise("why-no-log").check, list("abcd"))["verdict"] == "error"


def test_a_wasted_rerun_is_pointed_at():
    verdict = grade(CLEAR.check, [*CLEAR.solution, {"clear": ["archive_sales"], "run": "2026-03-03"}])
    assert (
        "it took 4 reruns where 3 would be enough. In the run for 2026-03-03, `archive_sales` need not"
        in verdict["message"]
    )
    assert (verdict["replay"]["run"], verdict["replay"]["tasks"]) == (2, ["archive_sales"])


@pytest.mark.parametrize(
    "answer",
    [
        [],
        "clear",
        [{"mark": {"pull_returns": "success", "build_report": "success", "send_report": "success"}}],
        [{"clear": ["pull_returns"], "downstream": True, "suppose": {"succeed": ["pull_returns"]}}],
        [{"clear": ["no_such_task"]}],
        [{"clear": ["pull_returns"], "run": "2030-01-01"}],
        [{"clear": 3}],
    ],
)
def test_only_the_allowed_steps_are_taken(answer):
    assert grade(CLEAR.check, answer)["verdict"] == "error"


def test_the_service_refuses_a_request_without_a_check():
    assert "check" in handle({"op": "check", "answer": ""})["error"]["message"]
    assert handle({"op": "check", "check": CLEAR.check, "answer": CLEAR.solution})["verdict"] == "pass"


def test_a_wasted_rerun_in_another_dag_counts_and_is_replayed():
    other = (
        "\ndag('other', schedule='@daily', start_date=datetime(2026, 3, 1))(lambda: task(task_id='x')(lambda: 1)())()"
    )
    check = CLEAR.check | {"source": CLEAR.check["source"] + other}
    assert grade(check, CLEAR.solution)["verdict"] == "pass"
    verdict = grade(check, [*CLEAR.solution, {"dag": "other", "clear": ["x"], "run": "2026-03-01"}])
    assert "of `other`, `x` need not run" in verdict["message"]
    assert (verdict["replay"]["dag"]["dag_id"], verdict["replay"]["dag"]["overview"]["title"]) == ("other", "2 DAGs")
