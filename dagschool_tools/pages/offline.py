"""The `::: offline PIECE` block."""

from dagschool.errors import Refusal
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component

# Each piece, and what shows in its place where the scripts do not run.
COMPONENTS = {
    "save": "",
    "zip": "",
    "self-test": (
        '<p class="ds-notice">The test has not started. If this message stays, your browser is not ready: it is too'
        " old, or JavaScript is turned off. Open this page in a current Chrome, Edge or Firefox.</p>"
    ),
}


def render(block: Block, page: Page) -> str:
    if block.argument not in COMPONENTS:
        raise Refusal(f"Follow `::: offline` with one of {', '.join(COMPONENTS)}.")
    return component(f"offline-{block.argument}", {}, COMPONENTS[block.argument])
