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
MOCK_MINUTES = [45, 75, 0]  # 0 is no limit


def render(block: Block, page: Page) -> str:
    if (piece := block.argument) not in COMPONENTS:
        raise Refusal(f"Follow `::: practice` with one of {', '.join(COMPONENTS)}.")
    require_keys(block.options, f"`::: practice {piece}`", required=["exercises"] if piece == "mock" else [])
    if piece == "drills":
        return component("drills", {"kinds": drills.KINDS, "levels": drills.LEVELS})
    if piece == "review":
        return component("drill-review", {})
    exercises = {each: exercise_data(each, page) for each in block.options.get("exercises", ())}
    if piece == "mock" and {each["kind"] for each in exercises.values()} != EXERCISE_TOPICS.keys():
        raise Refusal("Under `exercises`, list at least one SQL exercise and one DAG exercise, and no other kind.")
    minutes = MOCK_MINUTES if piece == "mock" else [0]
    return component("assessment", {"name": piece, "minutes": minutes, "exercises": exercises})
