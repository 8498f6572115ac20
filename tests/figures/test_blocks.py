import html
import json
import re

import pytest
from markdown import markdown

from dagschool.engine.rules import RULES
from dagschool.errors import Refusal
from dagschool_tools.pages.extension import LessonExtension


def render(text):
    return markdown(text, extensions=[LessonExtension()])


def block(kind, options=""):
    return f"```yaml {kind}\nfile: daily_report.py\n{options}\n```"


def props(text):
    return json.loads(html.unescape(re.findall(r"data-props='([^']*)'", render(text))[-1]))


def states(preset):
    return [task["state"] for task in sorted(preset["view"]["runs"][0]["tasks"], key=lambda task: task["task_id"])]


def test_the_built_html_marks_the_diagram_and_each_task():
    built = render(block("figure", "scenario: {fail: [pull_returns]}"))
    assert built.count("data-diagram") == 1
    assert dict(re.findall(r'data-task="(\w+)" data-state="(\w+)"', built)) == {
        "pull_sales": "success",
        "pull_returns": "failed",
        "build_report": "upstream_failed",
        "send_report": "upstream_failed",
    }


def test_a_figure_under_a_question_does_not_give_the_answer():
    assert set(re.findall(r'data-state="(\w+)"', render(block("figure", "start: beginning")))) == {"none"}


def test_presets_lie_over_the_scenario():
    plain, skipping = props(
        block("figure", "scenario: {fail: [send_report]}\nscenarios: {A: , B: {skip: [pull_sales]}}")
    )["presets"]
    assert states(plain) == ["success", "success", "success", "failed"]
    assert states(skipping) == ["skipped", "success", "skipped", "skipped"]


def test_breaking_a_task_replaces_what_was_supposed_of_it():
    breaks = props(block("figure", "scenario: {fail: [send_report]}\nbreak: skip"))["breaks"]
    skipped = {preset["title"]: states(preset) for preset in breaks["skip"]}
    assert len(skipped) == 4
    assert skipped["send_report"] == ["success", "success", "success", "skipped"]


def test_code_is_listed_unless_another_block_shows_it():
    built = render(block("figure", "name: night") + "\n\n::: grid {from: night}")
    assert built.count("The code of this DAG") == 1


def test_the_rule_table_words_each_of_the_engine_s_clauses():
    rows = dict(re.findall(r"<code>(\w+)</code></td>\s*<td[^>]*>(.*)</td>", render("::: rule-table")))
    assert list(rows) == list(RULES)
    assert re.sub("</?(code|strong)>", "", rows["one_done"]) == (
        "Any parent is success or failed: runs.<br>All parents are finished: skipped."
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("::: figure", "has no DAG"),
        (block("figure", "senarios: {}"), "no option 'senarios'"),
        (block("figure", "scenarios: [a, b]"), "Title: "),
        (block("figure", "scenario: {fail: [pul_sales]}"), "pul_sales"),
        (block("figure", "select: nobody"), "Choose from pull_"),
        (block("figure", "run: 2"), "`run` cannot be 2"),
        (block("figure", "side_by_side: true"), "exactly two"),
        (block("figure", "break: fail\nscenarios: {A: }"), "figure of their own"),
        (block("grid", "actions: backfill"), "Make its runs with `steps`"),
        (block("grid", "actions: deploy"), "needs `from:`"),
        ("```python figure\nx = 1\nraise KeyError('oops')\n```", "line 2 of its code"),
        ("::: timeline {timezone: Nowhere}", "no time zone"),
        ("::: timeline {controls: [colour]}", "Choose from schedule"),
        ("::: rules {parents: []}", "from 1 to 5"),
        ("::: rules {parents: [green]}", "cannot be 'green'"),
    ],
)
def test_a_mistake_stops_the_build_with_its_line(text, words):
    with pytest.raises(Refusal) as refused:
        render(f"Prose.\n\n{text}")
    assert str(refused.value).startswith("page.md:3: ")
    assert words in str(refused.value)
