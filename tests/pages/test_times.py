"""The times that the home page promises."""

import re

import pytest

from dagschool.errors import Refusal
from dagschool_tools.pages import times
from dagschool_tools.pages.course import lessons
from dagschool_tools.workshops.agenda import PLANS, agenda_of

HOME = (PLANS.parent / "index.md").read_text("utf-8")


def test_a_mark_becomes_a_time_unless_it_is_quoted():
    text = times.with_times(":time[branching], :reading[branching/mapped-tasks] and `:time[x]`")
    assert re.fullmatch(r"\d+ hours, \d+ minutes and `:time\[x\]`", text)
    with pytest.raises(Refusal, match="'branches', which is no part"):
        times.with_times(":time[branches]")


def test_an_exercise_takes_longer_the_more_there_is_to_write():
    predict, fix, write = map(times.exercise_minutes, ["predict-the-join", "repair-the-join", "write-the-month-close"])
    assert predict < fix < write / 2


def test_the_learners_path_has_every_part_once_and_in_order():
    named = " ".join(re.findall(r":time\[(.*?)\]", HOME)).split()
    assert named == list(dict.fromkeys(lesson.path.parent.name for lesson in lessons()))


def test_the_home_page_states_the_rates_that_are_used():
    assert (
        f"{times.WORDS_A_MINUTE} words a minute, {times.MINUTES_A_BLOCK} minute for each cell or figure, and "
        f"{times.MINUTES_AN_EXERCISE} minutes for each exercise, plus {times.MINUTES_A_LINE * 60:g} seconds"
    ) in " ".join(HOME.split())


@pytest.mark.parametrize("plan", [path.parent.name for path in sorted(PLANS.glob("*/index.md"))])
def test_the_home_page_gives_each_plan_its_own_length(plan):
    slots = agenda_of(plan)
    minutes = slots[-1].end - slots[0].start
    said = re.search(rf"workshops/{plan}/index\.md.*\n +\*(.*)\*", HOME)[1]
    assert {str(minutes), f"{minutes / 60:g}"} & {*said.split()}


def test_each_day_before_an_interview_takes_four_hours():
    days = (PLANS.parent / "interview/index.md").read_text("utf-8").split("## Day ")[1:]
    assert [sum(map(int, re.findall(r"^\| (\d+) \|", day, re.MULTILINE))) for day in days] == [240, 240]
