"""The Python-Markdown extension: draws a page's blocks and titles its notes."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle
from pkgutil import resolve_name
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from dagschool.errors import Refusal
from dagschool_tools.pages.blocks import Block, Document, parse
from dagschool_tools.pages.course import refusals_located_in
from dagschool_tools.pages.kinds import KINDS

AFTER_INLINE_MARKUP = 15  # Markdown runs its steps from high to low, and that one at 20.
LONG_NAME, SENTENCE = 20, 40  # In characters.
NOTE_TITLES = {
    "recap": "Recap",
    "mistake": "The common mistake",
    "interview": "Say it in an interview",
    "instructor": "For the instructor",
}


@dataclass(frozen=True)
class Page:
    """What a block may know of the page around it."""

    document: Document
    path: str  # From the site's root, such as `lessons/task-states/upstream-failed-and-skipped.md`.

    def markdown(self, text: str) -> str:
        """Render prose that belongs to a block, such as a hint."""
        md = Markdown(extensions=["admonition", "tables", "pymdownx.superfences"])
        md.treeprocessors.register(PostProcess(md), "dagschool_finish", AFTER_INLINE_MARKUP)
        return md.convert(text)

    def inline(self, text: str) -> str:
        """Render a phrase, with no paragraph around it."""
        return self.markdown(text).removeprefix("<p>").removesuffix("</p>")

    def render(self, block: Block) -> str:
        draw: Callable[[Block, Page], str] = resolve_name(KINDS[block.kind])
        try:
            return draw(block, self)
        except Refusal as refusal:
            inside = f" (line {refusal.line} of its code)" if refusal.line not in (None, block.line) else ""
            raise Refusal(f"{refusal}{inside}", block.line) from refusal


class RenderBlocks(Preprocessor):
    def __init__(self, md: Markdown, path: str) -> None:
        super().__init__(md)
        self.path = path

    def run(self, lines: list[str]) -> list[str]:
        drawn: list[str] = []
        done = 0
        with refusals_located_in(self.path):
            page = Page(parse("\n".join(lines)), self.path)
            for block in page.document.blocks:
                placeholder = self.md.htmlStash.store(page.render(block))
                drawn += [*lines[done : block.line - 1], "", block.indent + placeholder, ""]
                done = block.last_line
        return drawn + lines[done:]


class PostProcess(Treeprocessor):
    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            table.set("tabindex", "0")  # On a narrow screen it scrolls, which a keyboard must be able to do.
            _mark_if_wordy(table)
            for cell in table.findall("thead/tr/th"):
                if not cell.text and not len(cell):
                    cell.tag = "td"  # A screen reader would announce a title with no words.
        for note in root.iter("div"):
            kind = note.get("class", "").removeprefix("admonition ")
            if kind in NOTE_TITLES and len(note) and note[0].text == kind.capitalize():
                note[0].text = NOTE_TITLES[kind]
            if kind == "instructor":
                note.tag = "aside"  # Search would end the exclusion of a `div` at the first `div` inside it.
                note.set("data-search-exclude", "")


def _mark_if_wordy(table: Element) -> None:
    """A phone has no room for sentences beside a long name or two more columns. It shows each cell under its title."""
    titles = ["".join(cell.itertext()) for cell in table.iter("th")]
    texts = ["".join(cell.itertext()) for cell in table.iter("td")]
    crowded = len(titles) > 2 or any(len(word) > LONG_NAME for text in texts for word in text.split())
    if crowded and any(len(text) > SENTENCE for text in texts):
        table.set("data-wordy", "")
        for cell, title in zip(table.iter("td"), cycle(titles)):
            cell.set("data-column", title)


class LessonExtension(Extension):
    def __init__(self, path: str = "page.md") -> None:
        self.path = path

    def extendMarkdown(self, md: Markdown) -> None:
        # After whitespace is normalised (30), which would strip the placeholders, and before other fences (25).
        md.preprocessors.register(RenderBlocks(md, self.path), "dagschool_blocks", 28)
        md.treeprocessors.register(PostProcess(md), "dagschool_finish", AFTER_INLINE_MARKUP)


def makeExtension(**settings: Any) -> LessonExtension:
    return LessonExtension(**settings)
