"""Turns a lesson's Markdown into a notebook."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from dagschool_tools.notebooks.blocks import block_cells
from dagschool_tools.notebooks.cells import Cell, code, folded, markdown
from dagschool_tools.notebooks.notes import with_notebook_links, without_notes
from dagschool_tools.pages.blocks import OPTIONS, parse
from dagschool_tools.pages.course import Lesson, refusals_located_in
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.headings import without_anchors

ORIGINALS = "originals"
SET_UP = "%reload_ext dagschool\nimport dagschool"
GUIDE = """Press **Shift+Enter** to run each cell, from the top. Your edits are saved in this browser, and a newer \
lesson never replaces them. The [newest edition](../../{originals}/{id}.ipynb) is always here too, read-only.

"""
ON_THE_PAGE = """The text was written for the lesson's page.

| Where it says | Here |
|---|---|
| Select a task | Open **Why each state** or **Logs**, below the diagram |
| Replay, or drag the slider | Open **Step by step** |
| Pick a run | `NAME.runs[0]` draws the first run of the cell that starts with `%%dag NAME` |
| Check | Run the exercise's cell |
| Clear, mark or backfill | Fill in the `then(...)` of the cell below the runs |

A long scenario and a figure's code are collapsed to one line. Run such a cell like any other. Click to read it."""


def lesson_notebook(lesson: Lesson) -> dict[str, Any]:
    header = OPTIONS.fullmatch(lesson.text)
    with refusals_located_in(lesson.path):
        first, *rest = _cells(without_notes(header["body"] if header else lesson.text), lesson.path)
    title, _, opening = first["source"].partition("\n")
    guide = GUIDE.format(originals=ORIGINALS, id=lesson.id) + folded("No buttons here", ON_THE_PAGE)
    return _notebook([markdown(f"{title}\n\n{guide}"), code(SET_UP), markdown(opening), *rest])


def starter_notebook(path: Path) -> dict[str, Any]:
    """Prose and `python` fences take turns."""
    pieces = path.read_text("utf-8").replace("```python\n", "```\n").split("```\n")
    return _notebook([code(piece) if number % 2 else markdown(piece) for number, piece in enumerate(pieces)])


def _cells(text: str, path: Path) -> Iterator[Cell]:
    lines, page, done = text.split("\n"), Page(parse(text), path.name), 0
    for block in [*page.document.blocks, None]:
        prose = markdown(without_anchors("\n".join(lines[done : block.line - 1 if block else None])))
        for cell in [prose, *(block_cells(block, page) if block else ())]:
            yield markdown(with_notebook_links(cell["source"])) if cell["cell_type"] == "markdown" else cell
        done = block.last_line if block else done


def _notebook(cells: list[Cell]) -> dict[str, Any]:
    kernel = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
    return {
        "cells": [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells) if cell["source"].strip()],
        "metadata": {"kernelspec": kernel, "language_info": {"name": "python", "codemirror_mode": "ipython"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
