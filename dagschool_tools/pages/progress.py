"""The `::: progress PIECE` block."""

from dagschool.catalogue import exercise_ids, load_exercise
from dagschool.errors import Refusal
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component

COMPONENTS = ("overview", "continue", "transfer", "instructor", "code", "tally")
NEED_TITLES = ("overview", "transfer", "tally")


def render(block: Block, page: Page) -> str:
    if block.argument not in COMPONENTS:
        raise Refusal(f"Follow `::: progress` with one of {', '.join(COMPONENTS)}.")
    titles = {each: load_exercise(each).title for each in exercise_ids()} if block.argument in NEED_TITLES else None
    return component(f"progress-{block.argument}", {"titles": titles} if titles else {})
