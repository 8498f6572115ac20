"""The `::: practice PIECE` block: the drills, the diagnostic, the mock interview or the review."""

from dagschool import drills
from dagschool.drills.assessments import EXERCISE_TOPICS
from dagschool.errors import Refusal
from dagschool.grading.keys import require_keys
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.exercises import exercise_data
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component

COMPONENTS = ("drills", "diagnostic", "mock", "review")
MOCK_MINUTES = [60, 90, 0]  # 0 is no limit


def render(block: Block, page: Page) -> str:
    if (piece := block.argument) not in COMPONENTS:
        raise Refusal(f"Follow `::: practice` with one of {', '.join(COMPONENTS)}.")
    require_keys(block.options, f"`::: practice {piece}`", required=["exercises"] if piece == "mock" else [])
    if piece == "drills":
        return component("drills", {"kinds": drills.KINDS, "levels": drills.LEVELS})
    if piece == "review":
        return component("drill-review", {})
    exercises = {each: exercise_data(each, page) for each in block.options.get("exercises", ())}
    by_topic: dict[str, list[str]] = {}
    for exercise_id, each in exercises.items():
        is_blank = each["kind"] == "dag" and not each["question"]["starter"].strip()
        by_topic.setdefault("blank" if is_blank else each["kind"], []).append(exercise_id)
    if piece == "mock" and by_topic.keys() != EXERCISE_TOPICS.keys():
        raise Refusal("Under `exercises`, list a SQL exercise, a DAG to fix and a blank page, and no other kind.")
    minutes = MOCK_MINUTES if piece == "mock" else [0]
    return component("assessment", {"name": piece, "minutes": minutes, "exercises": exercises, "byTopic": by_topic})
