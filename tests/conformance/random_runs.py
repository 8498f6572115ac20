"""Random DAG files under random scenarios."""

from random import Random

from dagschool.errors import Refusal
from dagschool.simulation import find_races, load_for, simulate
from tests.conformance.cases import Case
from tests.conformance.generate import EAGER_RULES, generate
from tests.conformance.simulated import from_view


def random_case(seed):
    """Tries differ in length, which varies the finishing order, and half the runs are then cleared or marked."""
    drawn, rng = generate(seed), Random(seed)
    scenario = {"logical_date": drawn.logical_date}
    try:
        dag = load_for(drawn.source, {}).pick().dag
    except Refusal:
        return Case(drawn.name, drawn.source, scenario)
    task_ids = dag.task_ids
    # Airflow may kill a task that started early and outlasts its branch. The agreement page lists that difference.
    waiting = [task.task_id for task in dag.tasks if task.trigger_rule not in EAGER_RULES]
    scenario["minutes"] = {task_id: rng.randint(1, 9) for task_id in rng.sample(waiting, len(waiting) // 2)}
    afterwards = [
        {"clear": [rng.choice(task_ids)]},
        {"clear": [rng.choice(task_ids)], "downstream": True},
        {"mark": {rng.choice(task_ids): "success"}},
    ]
    scenario["steps"] = rng.sample(afterwards, rng.randint(0, 1))
    return Case(drawn.name, drawn.source, scenario)


def is_a_race_outcome(case, answer):
    """Where order matters, Airflow may take any of the results that the race search finds."""
    usual = _states(from_view(simulate(case.source, case.scenario).view()))
    outcomes = (_states(from_view(outcome.view())) for outcome in find_races(case.source, case.scenario).outcomes)
    return _states(answer) != usual and _states(answer) in outcomes


def _states(answer):
    return [(run["state"], run["tasks"]) for run in answer["runs"].values()]
