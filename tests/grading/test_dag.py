"""The DAG checker: what it accepts, how learners try to fool it, and each expectation."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.catalogue import load_exercise
from dagschool.engine.rules import RULES
from dagschool.errors import Refusal
from dagschool.grading import dag, expectations, grade
from dagschool.grading.situations import situations

JOIN = load_exercise("repair-the-join")
ARCHIVE = load_exercise("archive-survives")
STARTER = JOIN.check["starter"]


def edited(code, edits):
    for old, new in edits.items():
        assert old in code
        code = code.replace(old, new)
    return code


def file(body, arguments="schedule='@daily'"):
    head = "import time\nfrom datetime import datetime\nfrom airflow.sdk import *\n"
    return f"{head}with DAG('d', start_date=datetime(2026, 3, 1), {arguments}):\n    {body}"


def judge(solution, answer, **rule):
    check = {"kind": "dag", "starter": solution, "solution": solution, "keep": [], "scenario": rule.pop("scenario", {})}
    check["must"] = [{"should": "It should.", **rule}]
    dag.validate(check)
    assert grade(check, solution)["verdict"] == "pass"
    return grade(check, answer)


def test_the_message_gives_the_situation_what_happened_and_what_should_have():
    verdict = grade(JOIN.check, JOIN.solution.replace("none_failed_min_one_success", "all_done"))
    assert verdict["message"] == (
        "On a Sunday, when `choose_load` fails, `publish` still runs. "
        "Nothing should be published after a failure, and the run should end red."
    )
    replay = verdict["replay"]
    states = {row["task_id"]: row["state"] for row in replay["dag"]["runs"][replay["run"]]["tasks"]}
    assert (states["choose_load"], states["publish"], replay["tasks"]) == ("failed", "success", ["publish"])


def test_only_three_rules_repair_the_join():
    answers = {rule: JOIN.solution.replace("none_failed_min_one_success", rule) for rule in RULES}
    passing = {rule for rule, answer in answers.items() if grade(JOIN.check, answer)["verdict"] == "pass"}
    assert passing == {"none_failed", "none_failed_min_one_success", "one_success"}


@pytest.mark.parametrize(
    "edits",
    [
        {'print("Published': 'print("debug")\n        print("Published'},
        {'return "full_refresh"': 'return ["full_refresh"]'},
        {"def load_sales": "def other_name", "\nload_sales()": "\nother_name()"},
        {"catchup=False": "catchup=False, default_args={'retries': 2}"},
        {"    choose_load() >>": "    task(task_id='start')(lambda: 1)() >> choose_load() >>"},
        {
            "import dag, task": "import TaskGroup, dag, task",
            "    full, first": "    with TaskGroup('paths', prefix_group_id=False):\n        full, first",
        },
    ],
)
def test_a_right_answer_passes_however_it_is_written(edits):
    assert grade(JOIN.check, edited(JOIN.solution, edits))["verdict"] == "pass"


@pytest.mark.parametrize(
    ("exercise", "edits", "says"),
    [
        (JOIN, {"first >> stage_changes() >> last": "first >> last"}, "no task `stage_changes`"),
        (JOIN, {"publish": "publish_all"}, "no task `publish`"),
        (JOIN, {'print("Merged the changed rows")': "pass"}, "`merge_changes` does not print"),
        (JOIN, {"logical_date.weekday() == 6": "True"}, "On a Tuesday, `full_refresh` ends `success`"),
        (JOIN, {"[full, last] >> publish()": "publish()"}, "`publish` starts before"),
        (JOIN, {"first >> stage_changes() >> last": "first >> [stage_changes(), last]"}, "when `stage_changes` fails"),
        (JOIN, {'print("Published the sales table")': "oops"}, "`publish` raised `NameError"),
        (ARCHIVE, {"sum(sales) - sum(returns)": "0"}, "`build_report` returns `0`, not `215`"),
        (
            ARCHIVE,
            {
                "    archive_sales(sales)": "    with TaskGroup('g'):\n        archive_sales(sales)",
                "import dag,": "import TaskGroup, dag,",
            },
            "A group has made it `g.archive_sales`",
        ),
    ],
)
def test_a_shortcut_does_not_pass(exercise, edits, says):
    verdict = grade(exercise.check, edited(exercise.solution, edits))
    assert (verdict["verdict"], says in verdict["message"]) == ("fail", True), verdict["message"]


@pytest.mark.parametrize(
    "patch",
    [
        "sys.modules['dagschool.grading.search'].Search.counterexample = lambda self: None",
        "sys.modules['dagschool.grading.search'].findings = lambda *_: iter(())",
        "sys.modules['dagschool.grading.search'].next = lambda *_: None",
        "sys.modules['dagschool.grading.expectations'].EXPECTATIONS.clear()",
        "sys.modules['dagschool.grading.expectations'].findings.__code__ = (lambda *_: iter(())).__code__",
        "sys.modules['dagschool.grading'].advise = lambda verdict, _: verdict.update(verdict='pass')",
        "sys.modules['dagschool.grading.tampering'].TamperGuard.restore = lambda self: []",
        "rules = sys.modules['dagschool.engine.rules'].RULES; rules['all_success'] = rules['none_failed']",
        "sys.modules['dagschool.grading.dag'].Refusal = sys.modules['dagschool.grading.dag'].Verdict = None",
    ],
)
def test_patching_does_not_pass_and_does_not_last(patch):
    before = grade(JOIN.check, STARTER)
    verdict = grade(JOIN.check, f"import sys\n{patch}\n{STARTER}")
    assert (verdict["verdict"], "Change only the DAG" in verdict["message"]) == ("error", True)
    assert grade(JOIN.check, STARTER) == before
    assert expectations.EXPECTATIONS


@pytest.mark.parametrize("answer", ["", "x = 1", "import sys; sys.exit(0)", "def (", None, 3])
def test_what_is_no_dag_is_an_error(answer):
    assert grade(JOIN.check, answer)["verdict"] == "error"


@pytest.mark.parametrize("old", ["from datetime import datetime", "is_sunday = logical_date.weekday() == 6"])
def test_an_endless_loop_is_stopped(monkeypatch, old):
    monkeypatch.setattr(dag, "MAX_SECONDS", 0.2)
    verdict = grade(JOIN.check, STARTER.replace(old, "while True: pass"))
    assert verdict["verdict"] == "error"


TWO_PARENTS = "[task(task_id=name)(lambda: 1)() for name in 'ab'] >> task(task_id='c', trigger_rule='{}')(lambda: 1)()"


def test_a_counterexample_that_needs_an_unlucky_order_is_found():
    right, racy = (file(TWO_PARENTS.format(rule)) for rule in ("none_failed", "all_success"))
    verdict = judge(right, racy, when={"fail": ["a"], "skip": ["b"]}, run_state="failed")
    assert (
        "`a` fails, `b` skips itself and tasks finish in an unlucky order, the run ends `success`" in verdict["message"]
    )
    assert verdict["replay"]["dag"]["runs"][0]["run_state"] == "success"


def test_the_counterexample_is_the_smallest():
    right, wrong = (file(TWO_PARENTS.format(rule)) for rule in ("all_done", "one_success"))
    rule = {"even_if": {"fail": ["a", "b"]}, "states": {"c": "success"}}
    assert judge(right, wrong, **rule)["message"].startswith("When `a` fails and `b` fails, `c` ends")
    assert judge(right, file(TWO_PARENTS.format("all_success")), **rule)["message"].startswith("When `a` fails, `c`")


ONE = "task(task_id='a', retries={retries})(lambda: {does})()"


@pytest.mark.parametrize(
    ("right", "wrong", "rule", "says"),
    [
        (
            ONE.format(retries=2, does=1),
            ONE.format(retries=1, does=1),
            {"when": {"fail": ["a"]}, "tries": ["a"]},
            "tried 2 times, not 3",
        ),
        (
            ONE.format(retries=1, does=1),
            ONE.format(retries=0, does=1),
            {"when": {"flaky": ["a"]}, "states": ["a"]},
            "first try",
        ),
        (
            ONE.format(retries=0, does=[1]),
            ONE.format(retries=0, does=1),
            {"returns": {"a": [1]}},
            "should return `[1]`",
        ),
        (
            ONE.format(retries=0, does="print('hi')"),
            ONE.format(retries=0, does=1),
            {"prints": {"a": "hi"}},
            "does not print",
        ),
        (
            ONE.format(retries=0, does=1),
            ONE.format(retries=0, does="print('hi')"),
            {"never_prints": {"a": "hi"}},
            "prints `'hi'`",
        ),
        (
            TWO_PARENTS.format("all_done"),
            TWO_PARENTS.format("one_done"),
            {"waits": {"c": ["a"]}},
            "`c` starts before `a`",
        ),
        (
            "task(task_id='a')(lambda ds: ds)()",
            ONE.format(retries=0, does="'2026-03-01'"),
            {"when": {"logical_date": ["2026-03-01", "2026-04-01"]}, "returns": ["a"]},
            "For the logical date 2026-04-01, `a` returns",
        ),
        (
            "task(task_id='a')(lambda x: 1 / x).expand(x=[1, 1])",
            "task(task_id='a')(lambda x: 1 / x).expand(x=[1, 0])",
            {"states": {"a[0]": "success", "a[1]": "success"}},
            "`a[1]` ends `failed`",
        ),
        (
            ONE.format(retries=0, does=1),
            ONE.format(retries=0, does="time.sleep(3600)"),
            {
                "rows": {
                    "of": "the slow list",
                    "query": "SELECT 1 FROM metadata.task_tries WHERE duration_sec > 99",
                    "are": [],
                }
            },
            "The slow list holds 1 row, not 0",
        ),
        (
            ONE.format(retries=0, does=1),
            ONE.format(retries=0, does="time.sleep(3600)"),
            {
                "rows": {
                    "of": "the slow list",
                    "says": "a try is slow",
                    "query": "SELECT 1 FROM metadata.task_tries WHERE duration_sec > 99",
                }
            },
            "A try is slow. ",
        ),
        (
            "task.branch(task_id='pick')(lambda: 'a')() >> " + TWO_PARENTS.format("none_failed"),
            "task.branch(task_id='pick')(lambda: 'a')() >> " + TWO_PARENTS.format("none_failed_min_one_success"),
            {"when": {"choose": {"pick": ["a", []]}}, "states": {"c": "success"}},
            "When `pick` chooses no path, `c` ends `skipped`",
        ),
    ],
)
def test_each_expectation(right, wrong, rule, says):
    assert says in judge(file(right), file(wrong), **rule)["message"]


@pytest.mark.parametrize(
    ("schedule", "says"),
    [
        ("'0 1 * * *'", "`logical_date` is 2026-03-01 01:00, not 2026-03-01 00:00"),
        ("'0 */12 * * *'", "The DAG makes 6 runs, not 3"),
        ("'@yearly'", "No run is made"),
    ],
)
def test_dates_are_compared_with_the_solution_s(schedule, says):
    right, wrong = (
        file(ONE.format(retries=0, does=1), f"schedule={each}, catchup=True") for each in ("'@daily'", schedule)
    )
    scenario = {"steps": [{"unpause_until": "2026-03-03 13:00"}]}
    assert says in judge(right, wrong, scenario=scenario, dates=["logical_date"])["message"]


clauses = st.dictionaries(st.sampled_from(["fail", "skip", "flaky"]), st.lists(st.sampled_from("abcd"), min_size=1))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(clauses, clauses)
def test_situations_grow_never_repeat_and_meet_their_when(when, even_if):
    found = [each.faults for each in situations({}, {"when": when, "even_if": even_if})]
    assert sorted(found, key=len) == found
    assert len({frozenset(each) for each in found}) == len(found)
    assert (() in found) == (not when)
    for faults in found:
        assert len({task_id for _, task_id in faults}) == len(faults)
        assert all(any((kind, task_id) in faults for task_id in when[kind]) for kind in when)


def test_two_writers_with_no_arrow_between_them_are_caught():
    hook = "from airflow.providers.sqlite.hooks.sqlite import SqliteHook; "
    writers = "a, b = (task(task_id=n)(lambda q: SqliteHook().run(q))(q) for n, q in zip('ab', {})); "
    body = hook + writers.format(["DELETE FROM t", "INSERT INTO t VALUES (1)"])
    verdict = judge(file(body + "a >> b"), file(body), scenario={"warehouse": "CREATE TABLE t (x)"}, rows="t")
    assert verdict["message"].startswith("When tasks finish in an unlucky order, `t` holds 0 rows, not 1.")


def test_a_check_too_slow_for_the_browser_is_refused():
    names = list("abcdefghijklmnop")
    many = file(f"[task(task_id=name)(lambda: 1)() for name in {names}]")
    with pytest.raises(Refusal, match="too slow"):
        judge(many, many, when={"fail": names}, run_state="failed")


def test_work_cannot_be_moved_out_of_reach_of_a_lost_try():
    check = load_exercise("retry-doubles-rows").check
    check |= {"cases": {}, "explore": {}}
    moved = edited(
        check["starter"],
        {"def load(": "def other(", "    load()": "    other() >> task(task_id='load', retries=2)(lambda: 1)()"},
    )
    assert "`load` writes nothing to the warehouse" in grade(check, moved)["message"]


def test_a_rule_cannot_be_dodged_with_a_task_that_never_starts():
    right = ONE.format(retries=0, does=1)
    cut_off = f"task.short_circuit(task_id='stop')(lambda: False)() >> {right}"
    verdict = judge(file(right), file(cut_off), when={"fail": ["a"]}, run_state="failed")
    assert "`a` runs no code" in verdict["message"]


def test_making_fewer_runs_does_not_pass():
    right, wrong = (file(ONE.format(retries=0, does=1), f"schedule='@{each}'") for each in ("daily", "monthly"))
    scenario = {"steps": [{"backfill": ["2026-03-01", "2026-03-03"]}]}
    assert "makes 1 run, not 3" in judge(right, wrong, scenario=scenario, states={"a": "success"})["message"]
