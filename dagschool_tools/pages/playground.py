"""The `playground` block. Its code is what a first visit opens with, and its presets come from the lessons."""

import re
from collections.abc import Iterator

from dagschool.loading.folders import NEVER_DEPLOYED
from dagschool.service import Json, ask
from dagschool.service.unzip import MAX_BYTES, MAX_FILES
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.course import Lesson, lessons
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component, listing


def render(block: Block, page: Page) -> str:
    block.allow()
    ask("playground", block.dag_request)
    limits = {"files": MAX_FILES, "bytes": MAX_BYTES, "leftOut": sorted(NEVER_DEPLOYED)}
    props = {"starter": block.dag_request, "presets": list(presets(lessons())), "limits": limits}
    return component("playground", props, listing(block.body))


def presets(course: list[Lesson]) -> Iterator[Json]:
    """Of each lesson, the first DAG that no earlier one has given."""
    seen: set[str] = set()
    for lesson in course:
        if block := next((each for each in lesson.document.blocks if has_dag(each) and each.body not in seen), None):
            seen.add(block.body)
            scenario = block.dag_request["scenario"]
            for first in list(block.options.get("scenarios", {}).values())[:1]:
                scenario = scenario | (first or {})
            yield {"part": lesson.part, "title": lesson.title, "source": block.body, "scenario": scenario}


def has_dag(block: Block) -> bool:
    return not block.options.get("raises") and bool(re.search(r"^@dag\b|\bDAG\(", block.body, re.MULTILINE))
