from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.drills.review_schedule import MINUTE
from dagschool.service import handle

HOUR = 60 * MINUTE


def review(history, now, seed=1):
    return handle({"op": "due_ideas", "history": history, "now": now, "seed": seed})["ideas"]


def standing(right, now):
    (idea,) = review({"join-runs": {"missed": HOUR, "right": [HOUR + at for at in right]}}, HOUR + now)
    return idea["status"], idea["streak"]


def test_an_idea_sticks_after_three_spaced_answers():
    assert standing([], 0) == ("due", 0)
    assert standing([0], 9 * MINUTE) == ("waiting", 1)
    assert standing([0], 10 * MINUTE) == ("due", 1)
    assert standing([0, HOUR], 8 * HOUR) == ("waiting", 2)
    assert standing([0, HOUR], 9 * HOUR) == ("due", 2)
    assert standing([0, HOUR, 9 * HOUR], 1000 * HOUR) == ("learnt", 3)


@settings(deadline=None, derandomize=True, database=None)
@given(st.lists(st.integers(0, 8 * HOUR)))
def test_cramming_does_not_make_it_stick(right):
    assert standing(right, 8 * HOUR)[0] != "learnt"


def test_a_miss_is_due_even_if_the_clock_was_put_back():
    assert standing([], -HOUR) == ("due", 0)


def test_the_oldest_miss_comes_first_with_a_new_drill_each_time():
    history = {idea: {"missed": at, "right": []} for idea, at in [("join-runs", 9), ("root-cause", 2), ("retired", 1)]}
    assert [each["idea"]["id"] for each in review(history, 10)] == ["root-cause", "join-runs"]
    made = [handle({"op": "drill", "name": review(history, 10, seed)[0]["drill"]}) for seed in range(5)]
    assert {each["idea"]["id"] for each in made} == {"root-cause"}
    assert len({each["exercise"]["question"]["dag"]["mermaid"] for each in made}) == 5


def plan(name):
    request = {
        "op": "assessment",
        "assessment": name,
        "seed": 5,
        "exercises": {"sql": ["a"], "dag": ["b"], "blank": ["c"]},
    }
    return handle(request)["questions"]


def test_the_diagnostic_asks_about_twelve_ideas():
    assert len({handle({"op": "drill", "name": each["drill"]})["idea"]["id"] for each in plan("diagnostic")}) == 12


def test_both_assessments_ask_about_writing_dags_and_several_dags():
    for name in "diagnostic", "mock":
        report = handle({"op": "assessment_report", "questions": plan(name)})
        assert {"Writing DAGs", "DAGs together"} <= {topic["topic"] for topic in report["topics"]}


def test_the_report_puts_the_weakest_topic_first_and_counts_a_gap_as_a_miss():
    questions = [each if each["subject"] == "sql" else each | {"result": "right"} for each in plan("mock")]
    questions[0]["result"] = "wrong"
    report = handle({"op": "assessment_report", "questions": questions})
    assert (report["right"], report["asked"]) == (10, 12)
    assert [(topic["topic"], topic["rating"]) for topic in report["topics"][:3]] == [
        ("SQL on the metadata", "weak"),
        ("Task and run states", "mixed"),
        ("Branching and trigger rules", "strong"),
    ]
    assert report["topics"][0]["questions"] == [{"index": 3, "result": "unanswered", "idea": None}]


def test_answers_from_another_version_are_refused():
    assert (
        "another version"
        in handle({"op": "assessment_report", "questions": [{"subject": "retired"}]})["error"]["message"]
    )
