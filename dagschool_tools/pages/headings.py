"""A lesson's sections. A renamed heading keeps its address with `## New heading { #old-anchor }`."""

import re
from typing import NamedTuple

from markdown.extensions.toc import slugify

_HEADING = re.compile(r"^## +(.+)", re.MULTILINE)
_ANCHOR = re.compile(r"^(#+ .*?) +\{ *#([\w-]+) *\}$", re.MULTILINE)


class Heading(NamedTuple):
    text: str
    anchor: str
    start: int
    """Its offset in the Markdown."""

    def is_called(self, name: str) -> bool:
        """By its text, or by the former text that its anchor was made from."""
        return name == self.text or slugify(name, "-") == self.anchor


def headings(markdown: str) -> list[Heading]:
    found = []
    for line in _HEADING.finditer(markdown):
        text = without_anchors(line[0]).removeprefix("##").strip()
        given = _ANCHOR.fullmatch(line[0])
        found.append(Heading(text, given[2] if given else slugify(text, "-"), line.start()))
    return found


def without_anchors(markdown: str) -> str:
    return _ANCHOR.sub(r"\1", markdown)
