"""The notebooks that are made from the lessons."""

import re

import nbformat
import pytest

from dagschool.errors import Refusal
from dagschool_tools.notebooks.contents import HERE
from dagschool_tools.notebooks.lesson import lesson_notebook, starter_notebook
from dagschool_tools.pages.course import Lesson, lessons


def run_to_the_end(notebook, cells):
    """Answer each exercise as it comes, and then with the solution that is folded below it."""
    solved = []
    for cell, below in zip(cells, [*cells[1:], {"source": ""}], strict=True):
        if cell["cell_type"] != "code":
            continue
        if "raises-exception" in cell["metadata"].get("tags", ()):
            with pytest.raises(Refusal):
                notebook.run(cell["source"])
            continue
        shown = notebook.run(cell["source"])
        if check := re.search(r'^%%check (.+)|^dagschool.check\(\s*"(.+)"[^)]*\)', cell["source"], re.MULTILINE):
            assert "Passed" not in shown
            solution = re.search(r"Solution</summary>\s*````\w+\n(.*?)````", below["source"], re.DOTALL)[1]
            assert "Passed" in notebook.run(f"{check[0]}\n{solution}" if check[1] else solution + check[0])
            solved.append(check[1] or check[2])
    return solved


def one_quick_in_each_part():
    last = {lesson.part: lesson for lesson in lessons()}.values()
    return [pytest.param(each, id=each.id, marks=() if each in last else pytest.mark.slow) for each in lessons()]


@pytest.mark.parametrize("lesson", one_quick_in_each_part())
def test_a_lesson_runs_to_its_end_and_each_exercise_can_be_solved(lesson, notebook):
    made = lesson_notebook(lesson)
    nbformat.validate(made)
    assert run_to_the_end(notebook, made["cells"]) == lesson.exercises
    prose = "\n".join(cell["source"] for cell in made["cells"] if cell["cell_type"] == "markdown")
    assert not re.search(
        r"^\s*(!!!|\?\?\?|:::)|For the instructor|\.md[#)]|a notebook cannot show", prose, re.MULTILINE
    )


def test_the_starter_runs_to_its_end(notebook):
    run_to_the_end(notebook, starter_notebook(HERE / "start-here.md")["cells"])
    assert notebook["outage"].states["build_report"] == "upstream_failed"


ODD_LESSON = """\
---
order: 1
---

# Odd

See [the next](../b/next.md#top) and [the tables](../../reference/tables.md).

!!! Instructor "Psst"
    A secret.

    Another secret.

??? note "Folded"
    !!! instructor
        A third secret.

    ```python cell
    ---
    name: class
    scenario:
      warehouse: |
        CREATE TABLE t (x);
        INSERT INTO t VALUES ('say "hi"');
    ---
    from airflow.sdk import DAG
    empty = DAG("empty")
    ```

```text
!!! instructor
    An example of one.
```

```sql cell
---
database: class
---
SELECT x FROM t;
```

::: progress continue
"""


def test_notes_names_and_links_carry_over(tmp_path, notebook):
    (path := tmp_path / "odd.md").write_text("\ufeff" + ODD_LESSON, "utf-8", newline="\r\n")
    cells = lesson_notebook(Lesson(path, "A part"))["cells"]
    text = "\n".join(cell["source"] for cell in cells)
    assert "secret" not in text
    assert "An example of one." in text
    assert "[the next](../b/next.ipynb) and the tables (on the site, under Reference)" in text
    assert "a notebook cannot show" in text
    run_to_the_end(notebook, cells)
    assert notebook["_"] == [('say "hi"',)]
