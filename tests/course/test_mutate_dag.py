"""Each mutant differs from the solution in just the way that its name says."""

from dagschool.grading.outcome import play
from dagschool.simulation import simulate
from dagschool_tools.course.mutate_dag import mutants

STARTER = """\
from airflow.sdk import DAG, chain, task

@task
def a(given=None):
    return 1

b, c, d, e = (a.override(task_id=name) for name in "bcde")
with DAG("d"):
    first = a()
    last = d()
    first >> [b(), c()] >> last
    chain(last, e(), a.override(task_id="f")())
"""
SOLUTION = (
    STARTER
    + """\
    @task(trigger_rule="all_done", retries=2)
    def g(value):
        '''Not 1 >= 2.'''
        if not value < 3:
            raise ValueError("x >= 1")
    g(first)
"""
)
MUTANTS = dict(mutants({"starter": STARTER, "solution": SOLUTION}))


def edges(source):
    return {parent + task.task_id for task in simulate(source).graph.tasks.values() for parent in task.parents}


def test_each_way_of_wiring_is_cut():
    lost = {
        name: edges(SOLUTION) - edges(source) for name, source in MUTANTS.items() if "cut" in name or "unwire" in name
    }
    assert sorted(map(sorted, lost.values())) == [
        ["ab", "ac"],
        ["ab", "bd"],
        ["ac", "cd"],
        ["ag"],
        ["bd", "cd"],
        ["de"],
        ["ef"],
    ]


def test_only_the_answer_s_own_lines_have_their_details_changed():
    assert [name for name in MUTANTS if name.startswith("a:")] == ["a: emptied"]
    details = {name.removeprefix("g: ") for name in MUTANTS if name.startswith("g:")}
    assert {"2 -> 3", "2 -> 1", "drop retries=", "value < 3 -> value <= 3", ">= -> >", "rule all_success"} <= details
    assert "rule all_done" not in details
    assert "Not 1 >= 2" in MUTANTS["g: >= -> >"]
    assert "x > 1" in MUTANTS["g: >= -> >"]


def test_a_dependency_is_added_only_between_tasks_in_no_order():
    added = [
        edges(source) - edges(SOLUTION)
        for name, source in MUTANTS.items()
        if name.startswith("d: add") and ">>" in name
    ]
    assert all(len(each) == 1 for each in added)
    assert {frozenset(edge) for (edge,) in added} == {frozenset(pair) for pair in ("bc", "bg", "cg", "dg", "eg", "fg")}


def test_a_rule_is_added_to_a_task_that_has_none():
    assert simulate(MUTANTS["d: add rule one_success"]).graph.tasks["d"].trigger_rule == "one_success"
    assert "e: add rule one_success" not in MUTANTS  # With one parent, that is the default rule.


def test_the_clock_takes_the_place_of_a_date():
    solution = f"{STARTER}    task(task_id='day')(lambda ds: ds)()"
    mutant = dict(mutants({"starter": STARTER, "solution": solution}))["module: ds -> today by the clock"]
    late = {"steps": [{"at": "2026-05-04 09:00", "trigger": "2026-03-01"}]}
    days = [play(source, late).returned(0, "day") for source in (solution, mutant)]
    assert days == ["2026-03-01", "2026-05-04"]
