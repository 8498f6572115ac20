import json
from itertools import combinations, product
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from dagschool.review import trials
from dagschool.review.choices import Choices
from dagschool.service import dag_review as operation
from dagschool.service import handle
from dagschool.simulation import load_for, simulate
from tests.dags import dag_file, random_dags, states

JOIN = 'trigger_rule="none_failed_min_one_success"'


def review(source):
    progress = None
    while True:
        report = handle({"op": "dag_review", "source": source, "progress": progress})
        if not (progress := json.loads(json.dumps(report["progress"]))):
            return report


def titles(body, arguments=""):
    report = review(dag_file(body, arguments))
    assert not report["gaps"]
    return [finding["title"] for finding in report["findings"]]


@pytest.mark.parametrize(
    "body",
    [
        'ok("a") >> [ok("b"), ok("c", retries=2)] >> ok("d")',
        f'branch("pick") >> [ok("a"), ok("b")] >> ok("join", {JOIN})',
        'stop("gate") >> ok("a") >> ok("b")',
        """
        a, b = ok("a"), ok("b")
        [a, b] >> ok("needs_two_failures", trigger_rule="all_failed")
        [a, b] >> ok("end", trigger_rule="none_failed")
        """,
        """
        (a := ok("a")) >> ok("b")
        a >> branch("chooses_after_a_failure", trigger_rule="one_failed") >> [ok("page"), ok("mail")]
        """,
        """
        a, b = ok("a"), ok("b")
        task.branch(task_id="returns_a_list")(lambda: ["a", "b"])() >> [a, b, ok("c")]
        [a, b] >> ok("needs_both", trigger_rule="none_skipped")
        [a, b] >> ok("end", trigger_rule="none_failed")
        """,
        """
        with TaskGroup("followed_as_one") as group:
            (starts := [ok("a"), ok("b")]) >> ok("needs_both", trigger_rule="none_skipped")
        branch("pick") >> [group, ok("c")]
        starts >> ok("end", trigger_rule="none_failed")
        """,
    ],
)
def test_a_sound_dag_has_no_findings(body):
    assert titles(body) == []


PICK = """
    @task.branch
    def pick(params):
        return {returned}

    pick() >> [ok(f"t{{n}}") for n in range({children})] >> ok("join") >> ok("publish")
"""
SEVERAL = "`join` runs only if a branch follows several paths at once"


@pytest.mark.parametrize(
    ("returned", "children", "title"),
    [
        ('f"t{params}"', 2, "`join` can never run"),
        ('["t0", "t1"] if params else None', 3, "`join` can never run"),
        ('["t0", "t1"] if params else "t0"', 2, None),
        ('["t0", f"t{params}"]', 2, SEVERAL),
        ('[f"t{n}" for n in params]', 3, SEVERAL),
        ("params", 9, SEVERAL),
    ],
)
def test_a_join_is_called_dead_only_if_the_branch_cannot_follow_all_its_parents(returned, children, title):
    source = dag_file(PICK.format(returned=returned, children=children))
    found = [each for each in review(source)["findings"] if each["kind"] == "never_runs"]
    assert [each["title"] for each in found] == [title] * bool(title)
    if title == SEVERAL:
        ends = [states(simulate(source, replay["scenario"]).runs[0])["publish"] for replay in found[0]["replays"]]
        assert ends == ["skipped", "success"]


def test_a_rule_that_is_not_here_is_not_taken_for_proof():
    body = 'task.branch(task_id="pick")(lambda: "a")() >> [ok("a"), ok("b")] >> ok("join", trigger_rule=shop.RULE)'
    dead = review("import shop\n" + dag_file(body))["findings"][0]
    assert dead["title"] == "`join` can never run in the graph as it is drawn"


def test_a_join_after_a_branch_can_never_run_and_takes_those_below_along():
    pick = 'task.branch(task_id="pick")(lambda: "a")()'
    report = review(dag_file(f'{pick} >> [ok("a"), ok("b")] >> ok("join") >> ok("publish")'))
    dead, *others = report["findings"]
    assert (dead["kind"], dead["title"]) == ("never_runs", "`join` can never run")
    assert "`publish`" in dead["detail"]
    assert dead["replays"][0]["scenario"]["choose"] == {"pick": ["a"]}
    assert [each["title"] for each in others] == ["The run stays green when `a` or `b` fails"]


def test_failures_that_one_task_hides_are_one_finding_with_a_replay_each():
    source = dag_file('ok("a") >> ok("b") >> ok("tidy", trigger_rule="all_done")')
    (finding,) = review(source)["findings"]
    assert (finding["task_id"], "`all_done`" in finding["detail"]) == ("tidy", True)
    assert [replay["label"] for replay in finding["replays"]] == ["a", "b"]


def test_a_failure_is_tried_on_the_path_that_reaches_it():
    body = """
        branch("one") >> [ok("a"), (b := ok("b"))]
        branch("two") >> [ok("c"), (d := ok("d"))]
        [b, d] >> ok("deep", trigger_rule="none_skipped") >> ok("tidy", trigger_rule="all_done")
    """
    replays = {r["label"]: r["scenario"] for each in review(dag_file(body))["findings"] for r in each["replays"]}
    assert replays["deep"]["choose"] == {"one": ["b"], "two": ["d"]}


def test_a_failed_teardown_is_told_apart():
    (finding,) = review(dag_file('ok("work") >> ok("drop").as_teardown()'))["findings"]
    assert "on_failure_fail_dagrun" in finding["detail"]


@pytest.mark.parametrize(("above", "passed_over"), [(1, "a"), (1, "b"), (60, "b")])
def test_a_race_between_a_failure_and_a_branch_is_found(above, passed_over):
    body = f"""
        pick, a, b = branch("pick"), ok("a"), ok("b")
        [ok(f"t{{n}}") for n in range({above})] >> pick >> [a, b]
        [{passed_over}, ok("other")] >> ok("join")
    """
    assert "`join` is in a race" in [finding["title"] for finding in review(dag_file(body))["findings"]]


@pytest.mark.parametrize(
    ("limit", "value", "words"), [("MOST_TRIALS", 3, "limit of 3 trials"), ("MOST_RACE_EVENTS", 0, "a race at `join`")]
)
def test_a_review_that_is_cut_short_says_so(monkeypatch, limit, value, words):
    monkeypatch.setattr(trials, limit, value)
    (gap,) = review(dag_file('branch("pick") >> [ok("a"), ok("b")] >> ok("join")'))["gaps"]
    assert words in gap


def test_slices_change_nothing(monkeypatch):
    source = dag_file('[branch("pick") >> ok("a"), ok("b")] >> ok("join") >> ok("tidy", trigger_rule="all_done")')
    whole = review(source)
    monkeypatch.setattr(operation, "SLICE_SECONDS", 0)
    assert handle({"op": "dag_review", "source": source})["played"] == 1
    assert review(source) == whole


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(random_dags())
def test_playing_without_workers_changes_nothing(source):
    quick = review(source)
    with patch.object(trials, "without_workers", return_value=None):
        assert review(source) == quick


def tasks_that_can_run(source):
    """By playing every mix."""
    file = load_for(source, {})
    graph = file.pick().graph
    options = Choices(file.pick()).usual
    for task in (task for task in graph.tasks.values() if task.kind == "branch"):
        sizes = range(len(task.children) + 1)
        options[task.task_id] = [list(mix) for size in sizes for mix in combinations(task.children, size)]
    ran = set()
    for mix in product(*(["fail", "skip", *options.get(task_id, ["succeed"])] for task_id in graph.tasks)):
        scenario = {"what_if": True, "fail": [], "skip": [], "succeed": [], "choose": {}}
        for task_id, fate in zip(graph.tasks, mix, strict=True):
            if isinstance(fate, str):
                scenario[fate].append(task_id)
            else:
                scenario["choose"][task_id] = fate
        simulation = simulate(file, scenario)
        ran |= {each.task_id for each in simulation.tries(simulation.runs[0])}
    return ran


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(random_dags(most_tasks=4))
def test_every_finding_is_true_and_no_dead_task_is_missed(source):
    graph, alive, idle = simulate(source).graph, tasks_that_can_run(source), set()
    for finding in review(source)["findings"]:
        task_id = finding["task_id"]
        runs = [simulate(source, replay["scenario"]).runs[0] for replay in finding["replays"]]
        if finding["kind"] == "never_runs":
            assert task_id not in alive or "can never" not in finding["title"]
            idle |= {task_id, *graph.downstream(task_id)}
        elif finding["kind"] == "race":
            assert len({(i.state, i.try_number) for run in runs for i in run.instances[task_id]}) > 1
        else:
            for run, replay in zip(runs, finding["replays"], strict=True):
                assert (run.state, states(run)[replay["label"]]) == ("success", "failed")
    assert graph.tasks.keys() - alive <= idle
