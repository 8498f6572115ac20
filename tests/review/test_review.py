from itertools import product

import pytest
from hypothesis import given, settings

from dagschool.analysis.code import Code
from dagschool.dag_review import paths
from dagschool.dag_review.choices import Choices
from dagschool.service import handle
from dagschool.simulation import load_for, simulate
from tests.dags import dag_file, random_dags, states

JOIN = 'trigger_rule="none_failed_min_one_success"'
PICK = """
@task.branch
def pick(params):
    {}
"""


def review(source):
    return handle({"op": "dag_review", "source": source})


def found(body, arguments="", returns='return "a" if params else "b"', head=""):
    report = review(head + dag_file(PICK.format(returns) + body, arguments))
    return [(each["kind"], each["task_id"]) for each in report["findings"]]


@pytest.mark.parametrize(
    "body",
    [
        'ok("a") >> [ok("b"), ok("c", retries=2)] >> ok("d")',
        f'pick() >> [ok("a"), ok("b")] >> ok("join", {JOIN})',
        'pick() >> [ok("a"), ok("b")] >> ok("join", trigger_rule="none_failed") >> ok("end")',
        'pick() >> [(a := ok("a")), ok("b")]\na >> ok("after_a")',
        'stop("gate") >> ok("a") >> ok("b")',
        'ok("work") >> ok("drop").as_teardown()',
        '[ok("mirror_a"), ok("mirror_b")] >> ok("load", trigger_rule="one_success")',
        '(a := ok("a")) >> (b := ok("b")) >> (c := ok("tidy", trigger_rule="all_done"))\n'
        '[a, b, c] >> bad("watcher", trigger_rule="one_failed")',
        '(a := ok("a")) >> ok("alert", trigger_rule="one_failed")\na >> ok("b")',
        'ok("a") >> ok("alert", trigger_rule="one_failed") >> bad("fail_the_run")',
        '(a := ok("a"), b := ok("b")) >> ok("both_failed", trigger_rule="all_failed")\n[a, b] >> ok("end")',
        '[skip("a"), ok("b")] >> ok("end", trigger_rule="none_failed")',
        'ok("a") >> task(task_id="tidy", trigger_rule="all_done")(lambda: 1)()  # dagschool: ignore[green_failure]',
    ],
)
def test_a_sound_dag_has_no_findings(body):
    assert found(body) == []


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('ok("a") >> ok("b") >> ok("tidy", trigger_rule="all_done")', ("green_failure", "tidy")),
        ('ok("a") >> ok("alert", trigger_rule="one_failed")', ("green_failure", "alert")),
        ('ok("a") >> ok("drop").as_teardown(on_failure_fail_dagrun=True)', ("green_failure", "drop")),
        (
            'ok("a") >> task(task_id="tidy", trigger_rule="all_done")(lambda: 1)()  # dagschool: ignore[race]',
            ("green_failure", "tidy"),
        ),
        ('pick() >> [ok("a"), ok("b")] >> ok("join") >> ok("publish")', ("skipped_join", "join")),
        ('pick() >> [(a := ok("a")), (b := ok("b"))]\na >> b', ("skipped_join", "b")),
        ('pick() >> [ok("a"), ok("b"), ok("c")]', ("never_runs", "c")),
        ('[skip("a"), ok("b")] >> ok("report")', ("race", "report")),
        (
            '(a := ok("a")) >> (b := ok("b", trigger_rule="all_failed"))\n[a, b] >> ok("both")\na >> ok("end")',
            ("never_runs", "both"),
        ),
    ],
)
def test_each_fault_gets_one_finding(body, expected):
    assert [each for each in found(body) if each[0] == expected[0] or expected[0] != "never_runs"] == [expected]


@pytest.mark.parametrize(
    ("returns", "is_found"),
    [
        ('return f"{params}"', True),
        ('return {1: "a", 2: "b"}.get(params)', False),
        ('choice = "a"\n    if params:\n        choice = "b"\n    return choice', True),
        ('choice = ["a"]\n    choice.append("b")\n    return choice', False),
        ('return ["a", "b"] if params else None', False),
        ('return ["a", "b"] if params else "a"', True),
        ("return params", False),
    ],
)
def test_a_join_is_blamed_only_for_what_the_branch_is_seen_to_return(returns, is_found):
    assert found('pick() >> [ok("a"), ok("b")] >> ok("join")', returns=returns) == [("skipped_join", "join")] * is_found


def test_a_skipped_join_does_not_hide_a_green_failure():
    body = 'ok("wait") >> pick() >> [ok("a"), ok("b")] >> ok("join") >> ok("tidy", trigger_rule="all_done")'
    assert found(body) == [("skipped_join", "join"), ("green_failure", "tidy")]


def test_an_id_without_its_group_is_named():
    body = PICK.format('return "a" if params else "g.b"') + 'with TaskGroup("g"):\n    pick() >> [ok("a"), ok("b")]'
    (finding,) = review(dag_file(body))["findings"]
    assert (finding["task_id"], "`a`, which is no task's id" in finding["why"]) == ("g.a", True)


def test_a_path_behind_two_branches_is_reached():
    body = """
inner = task.branch(task_id="inner")(lambda params: "c" if params else "d")()
pick() >> [ok("a"), (b := ok("b"))]
b >> inner >> [ok("c"), (d := ok("d"))]
d >> ok("tidy", trigger_rule="all_done")
"""
    assert found(body) == [("green_failure", "tidy")]


def test_no_finding_rests_on_a_guess():
    body = 'pick() >> [ok("a"), ok("b")] >> ok("join", trigger_rule=shop.RULE)'
    report = review("import shop\n" + dag_file(PICK.format('return "a"') + body))
    assert (report["findings"], "guess" in report["gaps"][0]) == ([], True)


def test_no_result_rests_on_an_invented_duration():
    source = dag_file('chain(*[ok(f"t{n}") for n in range(9)])', "dagrun_timeout=timedelta(minutes=2)")
    assert simulate(source, {"what_if": True}).runs[0].state == "success"
    assert review(source)["findings"] == []


def test_a_task_that_starts_later_is_in_the_run():
    source = dag_file('ok("a") >> ok("b", start_date=datetime(2026, 6, 1)) >> ok("c")', 'schedule="@daily"')
    assert set(states(simulate(source, {"what_if": True}).runs[0]).values()) == {"success"}


@pytest.mark.parametrize(
    ("schedule", "reads", "is_found"),
    [
        ('"@daily"', "data_interval_start, data_interval_end", True),
        ('"@daily"', "data_interval_end", False),
        ('CronDataIntervalTimetable("@daily", "UTC")', "data_interval_start, data_interval_end", False),
        ("None", "data_interval_start, data_interval_end", False),
    ],
)
def test_an_interval_with_no_width(schedule, reads, is_found):
    template = " ".join(f"{{{{ {name} }}}}" for name in reads.split(", "))
    for body in (f'task(task_id="a")(lambda {reads}: 1)()', f'task(task_id="a")(lambda text: 1)("{template}")'):
        assert found(body, f"schedule={schedule}") == [("zero_width_interval", "a")] * is_found


@pytest.mark.parametrize(
    ("start", "schedule", "words"),
    [
        ("datetime.now()", 'CronDataIntervalTimetable("@daily", "UTC")', "no run is ever scheduled"),
        ("datetime.now() - timedelta(days=2)", '"@daily"', "can drop out"),
        ("datetime.now()", "None", None),
        ("datetime.now() and datetime(2026, 3, 1)", '"@daily"', None),
    ],
)
def test_a_start_date_that_moves(start, schedule, words):
    source = dag_file('ok("a")', f"schedule={schedule}").replace("datetime(2026, 3, 1)", start)
    assert [words in each["message"] for each in review(source)["findings"]] == [True] * bool(words)


def test_the_trials_do_not_grow_with_the_graph(monkeypatch):
    played = []
    monkeypatch.setattr(paths, "simulate", lambda *arguments: played.append(1) or simulate(*arguments))
    body = f"""
last = ok("start")
for n in range({{}}):
    choose = task.branch(task_id=f"pick{{{{n}}}}")(lambda params, n: f"a{{{{n}}}}" if params else f"b{{{{n}}}}")(n=n)
    last = last >> choose >> [ok(f"a{{{{n}}}}"), ok(f"b{{{{n}}}}")] >> ok(f"join{{{{n}}}}", {JOIN})
    wait = task.sensor(task_id=f"wait{{{{n}}}}", soft_fail=True)(lambda: True)()
    last = last >> wait >> ok(f"done{{{{n}}}}", trigger_rule="none_failed")
last >> ok("tidy", trigger_rule="all_done")
"""
    counts = []
    for size in (3, 60):
        assert found(body.format(size)) == [("green_failure", "tidy")]
        counts.append(len(played) - sum(counts))
    assert counts[0] == counts[1]


def every_run(source):
    """Under each mix of choices, failures and skips."""
    bag = load_for(source, {})
    graph, options = bag.pick().graph, Choices(bag.pick(), Code(bag.pick())).options
    for mix in product(*(["fail", "skip", *options.get(task_id, ["succeed"])] for task_id in graph.tasks)):
        scenario = {"what_if": True, "fail": [], "skip": [], "succeed": [], "choose": {}}
        for task_id, fate in zip(graph.tasks, mix, strict=True):
            if isinstance(fate, str):
                scenario[fate].append(task_id)
            else:
                scenario["choose"][task_id] = fate
        yield simulate(bag, scenario)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(random_dags(most_tasks=4))
def test_every_finding_is_true(source):
    for finding in review(source)["findings"]:
        task_id, scenario = finding["task_id"], finding["replays"][0]["scenario"]
        runs = [simulate(source, replay["scenario"]).runs[0] for replay in finding["replays"]]
        if finding["kind"] == "never_runs":
            assert not any(one.task_id == task_id for each in every_run(source) for one in each.tries(each.runs[0]))
        elif finding["kind"] == "race":
            assert [run.state for run in runs] == ["success", "failed"]
        elif finding["kind"] == "skipped_join":
            assert {states(run)[task_id] for run in runs} == {"skipped"}
        else:
            assert (runs[0].state, states(runs[0])[scenario["fail"][0]]) == ("success", "failed")
