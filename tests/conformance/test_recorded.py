"""Replays the generated cases under recorded/, on this Python and on the browser's."""

import pytest

from dagschool.errors import Refusal
from dagschool.service import handle
from dagschool.simulation import find_races, simulate
from dagschool.simulation.view import result_view
from tests.conformance.cases import recorded
from tests.conformance.several_dags import differences, every_run, written_cases
from tests.conformance.timetables import simulated_schedule


@pytest.fixture(params=["cpython", "pyodide"])
def call(request):
    if request.param == "pyodide":
        return request.getfixturevalue("pyodide").call
    return lambda function, *arguments: function(*arguments)


def final_states(questions):
    from dagschool.simulation import simulate
    from dagschool.simulation.view import result_view

    return [result_view(simulate(source, scenario).runs[0]) for source, scenario in questions]


def first_runs(sources, scenario=None):
    from dagschool.simulation import load_for
    from dagschool.simulation.view import dates_view

    answers = []
    for source in sources:
        schedule, runs = load_for(source, scenario or {}).pick().schedule, [None]
        while len(runs) <= 12 and (run := schedule.next_run(runs[-1])):
            runs.append(run)
        answers.append([dates_view(run) for run in runs[1:]])
    return answers


def outcome(run):
    return run["run_state"], sorted((t["task_id"], t["map_index"], t["state"], t["try_number"]) for t in run["tasks"])


def scenario(case):
    steps = [{"clear": case["clear"], "exactly": True}] if "clear" in case else []
    return {"logical_date": case["logical_date"], "steps": steps}


def possible_outcomes(case):
    races = find_races(case["source"], scenario(case))
    return [outcome(result_view(each.runs[0])) for each in races.outcomes], races.complete


@pytest.mark.parametrize("name", ["runs", "edges", "clears", "faults"])
def test_final_states_and_tries(name, call):
    cases = [case for case in recorded(name) if "error" not in case]
    answers = call(final_states, [(case["source"], scenario(case)) for case in cases])
    pairs = zip(cases, answers, strict=True)
    assert [case["name"] for case, answer in pairs if outcome(case.get("after", case)) != outcome(answer)] == []


@pytest.mark.parametrize("name", ["together", "together_live"])
def test_dags_that_work_together(name, call):
    cases = recorded(name)
    for case, runs in zip(cases, call(every_run, cases), strict=True):
        assert list(differences(case["runs"], runs)) == [], case["name"]


def test_the_written_cases_of_several_dags_are_recorded():
    kept = {case["name"]: case["source"] for case in recorded("together_live")}
    assert [case["name"] for case in written_cases() if kept.get(case["name"]) != case["source"]] == []


def test_first_runs_of_a_schedule(call):
    cases = recorded("schedules")
    pairs = zip(cases, call(first_runs, [case["source"] for case in cases]), strict=True)
    assert [case["name"] for case, runs in pairs if case["runs"] != runs] == []


def test_airflow_2(call):
    runs, schedules = ([case for case in recorded("airflow2") if key in case] for key in ("tasks", "runs"))
    questions = [(case["source"], {"airflow2": True, "logical_date": case.get("logical_date")}) for case in runs]
    pairs = zip(runs, call(final_states, questions), strict=True)
    assert [case["name"] for case, answer in pairs if outcome(case) != outcome(answer)] == []
    pairs = zip(schedules, call(first_runs, [case["source"] for case in schedules], {"airflow2": True}), strict=True)
    assert [case["name"] for case, dates in pairs if case["runs"] != dates] == []


def test_schedules_against_the_wall_clock():
    for case in recorded("timetables"):
        assert simulated_schedule(**case["question"]) == case["answer"], case["question"]


def test_refusals_name_their_cause():
    for case in recorded("rejected") + [case for case in recorded("faults") if "error" in case]:
        with pytest.raises(Refusal, match=f"(?i){case['mentions']}") as refusal:
            simulate(case["source"], scenario(case))
        assert refusal.value.line, case["name"]


def test_trigger_rules():
    for case in recorded("rules"):
        verdicts = handle({"op": "rules", "parents": case["parents"]})["verdicts"]
        ours = {each["rule"]: each["verdict"].replace("run", "scheduled") for each in verdicts}
        assert ours == case["decisions"], case["parents"]


def test_the_race_search_finds_every_outcome_that_was_seen():
    for case in recorded("races"):
        found, _ = possible_outcomes(case)
        assert all(outcome(seen) in found for seen in case["outcomes"]), case["name"]


@pytest.mark.slow
def test_the_race_search_invents_no_outcome():
    for case in recorded("runs"):
        assert possible_outcomes(case) == ([outcome(case)], True), case["name"]
