"""An ordinary Mermaid fence."""

from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component, listing


def render(block: Block, page: Page) -> str:
    return component("mermaid", {"text": block.body}, listing(block.body), {"data-diagram": ""})
