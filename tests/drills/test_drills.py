"""Every drill has one answer, which its grader accepts, and which neither guessing nor the host can change."""

import json
import re
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from dagschool import drills
from dagschool.drills import LEVELS, Name
from dagschool.drills.ideas import IDEAS
from dagschool.drills.names import SUBJECTS, random_name
from dagschool.grading import grade
from dagschool.grading.beliefs import BELIEFS
from dagschool.service import handle
from dagschool.simulation import find_races, simulate
from dagschool_tools.cli import app
from dagschool_tools.pages.course import lessons


def names(*subjects):
    return st.builds(Name, st.sampled_from(subjects), st.sampled_from(LEVELS), st.integers(0, 10**20 - 1))


def examples(count):
    return settings(max_examples=count, deadline=None, derandomize=True, database=None)


def exercise(name):
    return drills.for_page(name)["exercise"]


def has_one_answer(name):
    made = exercise(name)
    check, solution = made["check"], made["solution"]
    for answer in [[key] for key in solution] if made["kind"] == "choice" else [solution]:
        assert grade(check, answer)["verdict"] == "pass"
    if name.kind != "rule":
        races = find_races(check["source"], check["scenario"])
        assert races.complete
        assert len(races.outcomes) == 1


@examples(100)
@given(names(*SUBJECTS))
def test_the_solution_passes_in_every_finishing_order(name):
    has_one_answer(name)


@pytest.mark.slow
@pytest.mark.parametrize("subject", SUBJECTS)
def test_many_more_have_one_answer(subject):
    for name in drills.series(subject, 1, 100):
        has_one_answer(name)


@examples(6)
@given(names("rule"))
def test_a_rule_is_accepted_just_if_it_does_what_the_prompt_asks(name):
    made = exercise(name)
    target = made["title"].split()[-1]
    cases = [_read_case(line) for line in re.findall("<li>(.*?)</li>", made["prompt"])]
    assert len(cases) >= 3
    for choice in made["question"]["choices"]:
        source = made["question"]["source"].replace("???", re.sub("<.*?>", "", choice["text"]))
        fits = True
        for scenario, must_run in cases:
            races = find_races(source, scenario)
            (ran,) = {each.runs[0].state_of(target) == "success" for each in races.outcomes}
            assert races.complete
            fits = fits and ran == must_run
        assert grade(made["check"], [choice["key"]])["verdict"] == ("pass" if fits else "fail")


def _read_case(line):
    scenario = {"what_if": True}
    for fact in line.partition(", it must")[0].split(", and "):
        tasks, verb = re.findall("<code>(.*?)</code>", fact), fact.split()[-1].removesuffix("s")
        if " picks " in fact:
            scenario["choose"] = {tasks[0]: tasks[1:]}
        elif tasks:
            scenario[verb] = tasks
    return scenario, "must run" in line


@examples(40)
@given(names("cause"))
@example(Name("cause", 3, 512))  # A `one_success` join, with one path failed and the other skipped.
def test_the_root_cause_is_the_one_that_the_replay_names(name):
    made = exercise(name)
    verdicts = {each["text"]: grade(made["check"], [each["key"]]) for each in made["question"]["choices"]}
    (right,) = [text for text, verdict in verdicts.items() if verdict["verdict"] == "pass"]
    replay = verdicts[right]["replay"]
    events = [event for event in replay["dag"]["runs"][0]["events"] if [event["task_id"]] == replay["tasks"]]
    assert len(verdicts) >= 3
    assert [f"<code>{root}</code>" for root in events[-1]["roots"]] == [right]


@pytest.mark.parametrize("level", LEVELS)
def test_states_cannot_be_guessed(level):
    checks = [drills.make(Name("states", level, seed)).check for seed in range(100)]
    runs = [simulate(check["source"], check["scenario"]).runs[0] for check in checks]
    states = Counter(run.state_of(task_id) for run in runs for task_id in run.graph.tasks)
    assert len(states) == 4
    assert all(0.05 < count / states.total() < 0.6 for count in states.values())
    assert 30 < sum(run.state == "failed" for run in runs) < 70
    # With names left out, so that a change of words does not pass for a new question.
    shapes = {
        tuple((len(task.parents), task.trigger_rule, run.state_of(task.task_id)) for task in run.graph.tasks.values())
        for run in runs
    }
    assert len(shapes) > 80


@pytest.mark.parametrize(("kind", "limit"), [("cause", 0.4), ("rule", 0.4), ("writing", 0.5)])  # It has three choices.
def test_no_letter_and_no_choice_is_usually_right(kind, limit):
    made = [exercise(name) for name in drills.series(kind, 1, 60)]
    rights = [choice for each in made for choice in each["question"]["choices"] if choice["key"] in each["solution"]]
    for aspect in ("key", "text"):
        assert Counter(choice[aspect] for choice in rights).most_common(1)[0][1] < limit * len(made)


@pytest.mark.parametrize("idea", ["asset-events", "waiting-for-a-dag", "triggering-a-dag"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_drill_on_several_dags_cannot_be_guessed(idea, level):
    made = [exercise(name) for name in drills.series(idea, 1, 30, level)]
    assert all(each["check"]["source"].count("with DAG(") > 1 for each in made)
    assert Counter(str(each["solution"]) for each in made).most_common(1)[0][1] < 0.7 * len(made)


def test_several_dags_come_up_in_mixed_drills():
    assert "together" in {random_name(None, 1, seed).kind for seed in range(30)}


def test_each_belief_has_drills_and_each_idea_a_lesson():
    assert BELIEFS.keys() <= IDEAS.keys()
    assert {idea.lesson for idea in IDEAS.values()} <= {lesson.path.stem for lesson in lessons()}
    for idea in IDEAS:
        assert drills.make(Name(idea, 2, 1)).idea == idea


SAMPLE = [{"op": "drill", "name": str(Name(subject, level, 2026))} for subject in SUBJECTS for level in LEVELS]


def test_the_browser_makes_the_same_drills(pyodide):
    assert _made(pyodide.handle(SAMPLE)) == json.loads(json.dumps(_made(map(handle, SAMPLE))))


def _made(responses):
    return [response["exercise"] for response in responses]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("v2-states-1-1", "newer"),
        ("v0-states-1-1", "older"),
        *(
            (bad, "not the name")
            for bad in ("v1-states-4-1", "v1-nope-1-1", "v1-states-1-", "v1-rule-1-" + "9" * 21, "")
        ),
    ],
)
def test_a_name_that_cannot_be_made_is_refused(name, words):
    assert words in handle({"op": "drill", "name": name})["error"]["message"]


def test_letter_case_and_space_change_nothing():
    assert handle({"op": "drill", "name": " V1-Dates-1-7\r\n"})["name"] == "v1-dates-1-7"


@pytest.mark.parametrize("punctuation", [".", ",", ").", "!", "%3E", "%22."])
def test_punctuation_after_a_link_changes_nothing(punctuation):
    assert str(Name.read(f"v1-dates-1-7{punctuation}")) == "v1-dates-1-7"


@pytest.mark.parametrize("kind", [None, "states"])
def test_clearing_retries_and_depends_on_past_come_up_unasked(kind):
    subjects = {level: {random_name(kind, level, seed).about for seed in range(200)} for level in (1, 2)}
    assert {"clear-revives", "past-unblocks", "retry-is-clean"} & subjects[1] == {"clear-revives"}
    assert {"clear-revives", "past-unblocks", "retry-is-clean", "states"} <= subjects[2]


def test_the_command_prints_files_that_give_what_it_says(tmp_path):
    def command(*arguments):
        return [json.loads(line) for line in CliRunner().invoke(app, [*arguments, "--json"]).stdout.splitlines()]

    lines = command("drill", "--seed", "7", "--count", "12")
    assert len({line["name"] for line in lines}) == 12
    assert command("drill", "--seed", "7", "--count", "3") == lines[:3]
    assert {line["level"] for line in command("drill", "--seed", "7", "--count", "4", "--level", "3")} == {3}
    for line in lines:
        (file := tmp_path / f"{line['dag_id']}.py").write_text(line["source"])
        (ran,) = command("run", str(file), "--logical-date", line["logical_date"])
        assert (ran["run_state"], ran["tasks"], ran["notes"]) == (line["run_state"], line["tasks"], [])
        assert handle({"op": "drill", "name": line["name"]})["exercise"]["question"]["source"] == line["source"]


def test_the_command_keeps_the_answers_for_the_end():
    printed = CliRunner().invoke(app, ["drill", "--seed", "7", "--count", "2"]).stdout
    assert printed.rindex("how does each task end") < printed.index("The answer to")
