"""The Python-Markdown extension: draws a page's blocks and titles its notes."""

from collections.abc import Callable
from dataclasses import dataclass
from pkgutil import resolve_name
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor

from dagschool.errors import Refusal
from dagschool_tools.pages.blocks import Block, Document, parse
from dagschool_tools.pages.course import located
from dagschool_tools.pages.kinds import KINDS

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
    path: str  # From the site's root, such as `lessons/branching/the-join.md`.

    def markdown(self, text: str) -> str:
        """Render prose that belongs to a block, such as a hint."""
        md = Markdown(extensions=["admonition", "tables", "pymdownx.superfences"])
        md.treeprocessors.register(Finish(md), "dagschool_finish", 25)
        return md.convert(text)

    def render(self, block: Block) -> str:
        draw: Callable[[Block, Page], str] = resolve_name(KINDS[block.kind])
        try:
            return draw(block, self)
        except Refusal as refusal:
            inside = f" (line {refusal.line} of its code)" if refusal.line not in (None, block.line) else ""
            raise Refusal(f"{refusal}{inside}", block.line) from refusal


class DrawBlocks(Preprocessor):
    def __init__(self, md: Markdown, path: str) -> None:
        super().__init__(md)
        self.path = path

    def run(self, lines: list[str]) -> list[str]:
        drawn: list[str] = []
        done = 0
        with located(self.path):
            page = Page(parse("\n".join(lines)), self.path)
            for block in page.document.blocks:
                placeholder = self.md.htmlStash.store(page.render(block))
                drawn += [*lines[done : block.line - 1], "", block.indent + placeholder, ""]
                done = block.last_line
        return drawn + lines[done:]


class Finish(Treeprocessor):
    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            table.set("tabindex", "0")  # On a narrow screen it scrolls, which a keyboard must be able to do.
        for note in root.iter("div"):
            kind = note.get("class", "").removeprefix("admonition ")
            if kind in NOTE_TITLES and len(note) and note[0].text == kind.capitalize():
                note[0].text = NOTE_TITLES[kind]
            if kind == "instructor":
                note.tag = "aside"  # Search would end the exclusion of a `div` at the first `div` inside it.
                note.set("data-search-exclude", "")


class LessonExtension(Extension):
    def __init__(self, path: str = "page.md") -> None:
        self.path = path

    def extendMarkdown(self, md: Markdown) -> None:
        # After whitespace is normalised (30), which would strip the placeholders, and before other fences (25).
        md.preprocessors.register(DrawBlocks(md, self.path), "dagschool_blocks", 28)
        md.treeprocessors.register(Finish(md), "dagschool_finish", 25)


def makeExtension(**settings: Any) -> LessonExtension:
    return LessonExtension(**settings)
