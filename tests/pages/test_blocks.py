import json
from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown import markdown

from dagschool.catalogue import load_exercise
from dagschool.errors import Refusal
from dagschool_tools.pages import cells
from dagschool_tools.pages.blocks import parse
from dagschool_tools.pages.extension import LessonExtension

LESSON = """\
# Title

```python cell
---
name: night
scenario: {fail: [a], logical_date: 2026-03-01}
---
print(1)
```

````markdown
```python cell
only_an_example()
```
::: exercise not-this-one
````

??? note
    ```python cell
    ---
    from: night
    races: true
    scenario: {fail: [b]}
    ---
    ```

```sql cell
---
database: night
---
SELECT 1
```

::: exercise why-no-log
"""


def render(text):
    return markdown(
        text, extensions=["admonition", "pymdownx.details", "pymdownx.superfences", LessonExtension("a.md")]
    )


def components(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda _, attributes: found.append(dict(attributes))
    parser.feed(html)
    return [each | json.loads(each["data-props"]) for each in found if "data-component" in each]


def test_blocks_are_listed_in_order_and_examples_of_them_are_not():
    blocks = parse(LESSON).blocks
    assert [(block.kind, block.line) for block in blocks] == [("cell", 3), ("cell", 19), ("cell", 27), ("exercise", 34)]


def test_each_cell_gives_the_request_that_run_sends():
    document = parse(LESSON)
    night = {"source": "print(1)", "scenario": {"fail": ["a"], "logical_date": "2026-03-01"}}
    assert [cells.request(cell, document) for cell in document.of_kind("cell")] == [
        {"op": "python", **night},
        {"op": "races", "source": "print(1)", "scenario": {"fail": ["b"], "logical_date": "2026-03-01"}},
        {"op": "sql", "query": "SELECT 1", "database": night},
    ]


def test_the_html_carries_the_markers_and_a_folded_cell_stays_folded():
    html = render(LESSON)
    marks = [each.get("data-cell") or each["data-exercise"] for each in components(html)]
    assert marks == ["python", "python", "sql", "why-no-log"]
    assert len(components(html[html.index("<details") : html.index("</details>")])) == 1


def test_line_endings_letter_case_and_trailing_spaces_change_nothing():
    untidy = LESSON.replace("```sql cell", "``` SQL Cell ").replace("::: exercise why", ":::  Exercise why")
    assert render(untidy.replace("\n", "\r\n")) == render(LESSON)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.text("<>&'\"/\\{}*_ab;#é\n").map(lambda text: f"x{text}x"))
def test_code_reaches_the_page_as_it_was_written(code):
    [cell] = components(render(f"```python cell\n{code}\n```"))
    assert cell["code"] == code


def test_a_cell_keeps_its_id_when_others_are_added_and_twins_differ():
    cell = "```python cell\nsame\n```\n"
    alone = components(render(cell))[0]["id"]
    _, first, second = (each["id"] for each in components(render(f"```python cell\nnew\n```\n{cell}{cell}")))
    assert alone == first != second


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("```python cel\n```", "no block named 'cel'"),
        ("```ruby cell\n```", "python cell or"),
        ("```python cell\nx", "never closed"),
        ("```python cell\n---\nrase: true\n---\n```", "no option 'rase'"),
        ("```python cell\n---\nname: [\n---\n```", "not valid YAML"),
        ("```python cell\n---\nname: night\nx = 1\n```", "second `---`"),
        ("```python cell\n---\nscenario: fail\n---\n```", "Write a scenario as"),
        ("```python cell\n---\nfrom: nowhere\n---\n```", "No block above"),
        ("```python cell\n---\nfile: nothing.py\n---\n```", "It has .*daily_report.py"),
        ("```sql cell\n---\ndatabase: nihgt\n---\n```", "nihgt"),
        ("```sql cell\n---\nscenario: {fail: [a]}\n---\n```", "Put the scenario on"),
        ("::: exercise why-no-logs", "Did you mean why-no-log"),
        ("```mermaid\nflowchart LR\n  a -->\n```", "Mermaid cannot draw this.*line 2"),
        ("::: progress bar", "one of overview"),
    ],
)
def test_a_malformed_block_is_refused_by_file_and_line(text, message):
    with pytest.raises(Refusal, match=f"(?s)^a.md:3: .*{message}"):
        render(f"# Title\n\n{text}")


def test_a_name_or_an_exercise_cannot_be_used_twice():
    for text in ("```python cell\n---\nname: a\n---\n```\n", "::: exercise why-no-log\n"):
        with pytest.raises(Refusal, match="line 1"):
            render(text * 2)


def test_notes_get_their_titles_and_those_for_instructors_stay_out_of_search():
    html = render('!!! mistake\n    a\n\n!!! recap "Mine"\n    b\n\n!!! instructor\n    c')
    assert all(title in html for title in ("The common mistake", "Mine", "For the instructor"))
    assert html.count("data-search-exclude") == 1


def test_a_block_can_start_from_an_exercise_and_a_query_can_follow_one():
    document = parse(
        "```yaml grid\nfrom: whose-staging\n```\n```sql cell\n---\ndatabase: clear-the-least\n---\nSELECT 1\n```"
    )
    grid, query = document.blocks
    starter, finished = load_exercise("whose-staging").check, load_exercise("clear-the-least").check
    assert grid.dag_request == {"source": starter["starter"].strip(), "scenario": starter["scenario"]}
    assert cells.request(query, document)["database"]["scenario"] == finished["scenario"]
    with pytest.raises(Refusal, match="run-health has no DAG"):
        parse("```yaml grid\nfrom: run-health\n```")


@pytest.mark.parametrize(
    ("last_cell", "titles"), [("Short", 0), ("A sentence with no room beside two more columns", 1)]
)
def test_only_a_wordy_table_gives_its_cells_their_titles_for_a_phone(last_cell, titles):
    table = f"| A | B | The `state` |\n|---|---|---|\n| a | b | {last_cell} |"
    assert markdown(table, extensions=["tables", LessonExtension()]).count('data-column="The state"') == titles
