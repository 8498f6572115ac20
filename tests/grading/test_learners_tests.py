"""The `tests` kind: the learner's tests against sound and broken versions of a DAG."""

import sys

import pytest

from dagschool import service
from dagschool.catalogue import load_exercise
from dagschool.errors import Refusal
from dagschool.grading import grade, tests

EXERCISE = load_exercise("test-the-graph")
CHECK, SOLUTION = EXERCISE.check, EXERCISE.solution


def one_test(*lines):
    return "import pytest\nfrom load_sales import dag, work\ndef test_it():\n" + "".join(f"    {x}\n" for x in lines)


@pytest.mark.parametrize("text", [SOLUTION, "\ufeff" + SOLUTION.replace("\n", "\r\n")])
def test_good_tests_pass_and_leave_no_module_behind(text):
    assert grade(CHECK, text)["verdict"] == "pass"
    assert sys.modules["pytest"] is pytest and "load_sales" not in sys.modules


def test_the_verdict_names_the_broken_dag_that_slipped_through():
    verdict = grade(CHECK, SOLUTION.replace("assert task.retries >= 1, task.task_id", "pass"))
    assert verdict["message"] == (
        "Your tests all pass on a broken DAG, where `alert` has no retries. They catch 7 of the 9 broken versions."
    )


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (one_test("assert False"), "fails on the correct DAG, with `AssertionError` at line 4"),
        (one_test("raise SystemExit(0)"), "fails on the correct DAG"),
        (one_test("with pytest.raises(KeyError): pass"), "did not raise KeyError"),
        (one_test("import load_sales", "assert 'one_failed' in open(load_sales.__file__).read()"), "the correct DAG"),
        (one_test("assert [(t.task_id, t.retries) for t in dag.tasks][0] == ('load', 2)"), "keeps every promise"),
        (one_test("pass"), "catch 0 of the 9"),
    ],
)
def test_tests_that_prove_nothing_fail(answer, words):
    verdict = grade(CHECK, answer)
    assert verdict["verdict"] == "fail" and words in verdict["message"]


def test_counting_runs_does_not_tell_the_versions_apart(monkeypatch):
    monkeypatch.setattr(sys, "runs", [], raising=False)
    answer = one_test("import sys", "sys.runs.append(1)", f"assert len(sys.runs) <= {1 + len(CHECK['sound'])}")
    assert grade(CHECK, answer)["verdict"] == "fail"


@pytest.mark.parametrize(
    ("answer", "words", "line"),
    [
        ("", "There are no tests", None),
        (["a"], "text of a test file", None),
        ("\ndef test_it(:", "SyntaxError", 2),
        ("import load_sale", "No module named 'load_sale'", 1),
        ("def test_it(dag): pass", "no pytest fixtures", 1),
        ("def test_it(): yield", "plain function", 1),
        ("class TestIt: pass", "test classes", None),
        (one_test("dag.test()"), "does not simulate dag.test()", 4),
        (one_test("pytest.skip()"), "does not have pytest.skip", 4),
        (one_test("from airflow.sdk import Nothing"), "does not have airflow.sdk.Nothing", 4),
        (one_test("import dagschool.grading.tests as t", "t.MIN_BROKEN = 0"), "replaces `MIN_BROKEN`", None),
    ],
)
def test_what_cannot_be_run_is_an_error_with_its_cause(answer, words, line):
    verdict = grade(CHECK, answer)
    assert verdict["verdict"] == "error" and words in verdict["message"]
    assert verdict["problem"]["line"] == line


def test_an_endless_test_is_stopped(monkeypatch):
    monkeypatch.setattr(tests, "MAX_SECONDS", 0.2)
    assert "took too long" in grade(CHECK, one_test("while True: pass"))["message"]


@pytest.mark.parametrize(
    ("edits", "words"),
    [({"one_failed": "one_faild"}, "does not load"), ({"absent": ""}, "occurs 0 times"), ({}, "same code")],
)
def test_an_unsound_version_is_refused(edits, words):
    with pytest.raises(Refusal, match=words):
        tests.validate(CHECK | {"broken": CHECK["broken"] | {"it is odd": edits}})


def test_run_reports_each_test_on_the_correct_dag():
    source = one_test("print(len(dag.tasks))") + "@pytest.mark.parametrize('n', [1, 2])\ndef test_n(n): assert n < 2, n"
    reply = service.ask("python", {"source": source, "under_test": {key: CHECK[key] for key in ("module", "source")}})
    assert reply["stdout"].splitlines() == [
        "4",
        "PASSED test_it",
        "PASSED test_n[1]",
        "FAILED test_n[2], line 6: AssertionError: 2",
    ]
