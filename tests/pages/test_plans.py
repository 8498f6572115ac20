import re
from html import escape, unescape

import pytest
from markdown import markdown

from dagschool.catalogue import load_exercise
from dagschool.errors import Refusal
from dagschool.grading import grade
from dagschool.grading.markup import as_html
from dagschool_tools.pages.course import lessons
from dagschool_tools.pages.extension import LessonExtension
from dagschool_tools.workshops.agenda import Slot, agenda_of

PLAN = """```yaml plan
starts: "09:50"
minutes: 30
agenda:
  - {title: Welcome, minutes: 5}
  - lesson: task-states/upstream-failed-and-skipped
    teach: 15
    stop_at: "Thursday: a task skips"
    together: [predict-failed-night]
    practice: 10
    alone: [archive-survives]
```"""


def render(text):
    return markdown(text, extensions=[LessonExtension("workshops/mine/index.md")])


def words(html):
    return " ".join(unescape(re.sub(r"data-props='[^']*'|<[^<>]+>", "", html)).split())


def test_a_plan_keeps_time_and_draws_on_its_lessons_and_exercises():
    anyone, instructor = render(PLAN).split("ds-for-instructors")
    assert re.findall(r"<td>(\d+:\d\d)", anyone) == ["9:50", "9:55", "10:20"]
    assert 'href="../../lessons/task-states/upstream-failed-and-skipped/?present#tuesday-a-task-fails"' in instructor
    assert "What happens to pull_sales" in words(instructor) and "Vote" not in anyone
    assert "Thursday's run" not in words(instructor)
    assert "pull_sales: failed. pull_sales ends success, not failed." in words(instructor)
    assert "On their own, from 10:10" in instructor


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("teach: 15", "teach: 20", "adds up to 35 minutes, not 30"),
        ("teach: 15", "teach: soon", "whole number of minutes"),
        ("archive-survives", "quiet-day-or-lost-file", "quiet-day-or-lost-file is not in what is taught"),
        ("Thursday", "Friday", "has no heading"),
        ("task-states/", "", "There is no lesson"),
        ("[archive-survives]", "[]", "both `alone` and"),
        ('"09:50"', "10:50", "in quotes"),
    ],
)
def test_an_unsound_plan_is_refused(old, new, message):
    with pytest.raises(Refusal, match=message):
        render(PLAN.replace(old, new))


def test_the_key_gives_the_whole_message_of_a_check():
    exercise = load_exercise("load-your-own-hour")
    on_key = words(render("::: answer-key 90-minutes"))
    unadvised = [known for known in exercise.wrong if "advice" not in exercise.tests["wrong"][known.name]]
    assert unadvised
    for known in unadvised:
        assert words(as_html(grade(exercise.check, known.answer)["message"])) in on_key


def test_a_handout_gives_the_dag_under_test_once_and_then_the_starter():
    question, on_handout = load_exercise("test-the-graph").question, words(render("::: handout second-day"))
    assert on_handout.count(words(escape(question["source"]))) == 1
    assert words(escape(question["starter"])) in on_handout


def test_the_key_has_the_answers_and_the_handout_has_none():
    handout, key = render("::: handout whole-day"), render("::: answer-key whole-day")
    titles = re.findall("<h3>(.*?)</h3>", handout)
    exercises = [load_exercise(each) for slot in agenda_of("whole-day") for each in slot.exercises]
    assert titles == re.findall("<h3>(.*?)</h3>", key) and len(titles) == len(exercises)
    assert {each.kind for each in exercises} == {"dag", "sql", "states", "dates", "choice", "clear"}
    on_handout, on_key = words(handout), words(key)
    for exercise in exercises:
        assert words(markdown(exercise.prompt))[:30] in on_handout
        explanation = words(markdown(exercise.explanation))[:60]
        assert explanation in on_key and explanation not in on_handout
        if exercise.kind == "sql":
            assert words(escape(exercise.solution)) in on_key and words(escape(exercise.solution)) not in on_handout
    assert set(re.findall(r'"states":(\{.*?\})', handout)) == {"{}"}
    assert "build_report: upstream_failed; send_report: upstream_failed; The run: failed." in on_key
    assert 'trigger_rule="none_failed' in on_key


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_every_lesson_tells_an_instructor_how_long_to_allow_and_what_to_vote_on(lesson):
    notes = " ".join(note.text for note in Slot("", 0, 0, lesson=lesson).notes).lower()
    assert re.search(r"\d+\s+minutes", notes) and "vote" in notes
