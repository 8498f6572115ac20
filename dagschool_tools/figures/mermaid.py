"""An ordinary Mermaid fence. The build draws it, and `web/diagrams/mermaid-fence.css` colours it."""

from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.drawings import draw
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import listing

WIDTHS = {"wide": 688, "phone": 343}  # Of the text, in pixels. Mermaid turns a flowchart that would not fit.


def render(block: Block, page: Page) -> str:
    drawings = {
        screen: draw("fence", id=f"diagram-{block.line}-{screen}", text=block.body, width=width)
        for screen, width in WIDTHS.items()
    }
    pictures = "".join(
        f'<div data-screen="{screen}" aria-hidden="true" style="--width: {each["width"]}px">{each["svg"]}</div>'
        for screen, each in drawings.items()
    )
    return (
        '<section class="mermaid-fence" data-diagram data-search-exclude>'
        f'<figure class="ds-scroll" tabindex="0" aria-label="Diagram">{pictures}</figure>'
        f'<details class="fold"><summary>This diagram as text</summary>{listing(block.body)}</details></section>'
    )
