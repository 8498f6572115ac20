"""The lessons in course order, read from `lessons/<part>/<lesson>.md`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from dagschool.errors import Refusal
from dagschool_tools.pages.blocks import LESSONS, OPTIONS, Document, parse, read_options


@dataclass(frozen=True)
class Source:
    """A Markdown file."""

    path: Path

    @cached_property
    def text(self) -> str:
        return self.path.read_text(encoding="utf-8-sig")

    @cached_property
    def meta(self) -> dict[str, Any]:
        """Its front matter."""
        with refusals_located_in(self.path):
            return read_options(header["options"], 1) if (header := OPTIONS.fullmatch(self.text)) else {}

    @cached_property
    def document(self) -> Document:
        with refusals_located_in(self.path):
            return parse(self.text)

    @property
    def title(self) -> str:
        heading = re.search(r"^# +(.+)", self.text, re.MULTILINE)
        return str(self.meta.get("title") or (heading[1].replace("`", "").strip() if heading else self.path.stem))

    @property
    def rank(self) -> tuple[bool, float, str]:
        """Its place in its folder: the index, then by `order`, then by name."""
        order = self.meta.get("order", float("inf"))
        if not isinstance(order, int | float):
            raise Refusal(f"{self.path}: `order` must be a number, not {order!r}.")
        return self.path.stem != "index", order, self.path.stem


@dataclass(frozen=True)
class Lesson(Source):
    part: str  # The part's title.

    @property
    def id(self) -> str:
        """Such as `branching/the-join`. The page is at `lessons/<id>/`."""
        return f"{self.path.parent.name}/{self.path.stem}"

    @property
    def exercises(self) -> list[str]:
        return [block.argument for block in self.document.of_kind("exercise")]


def lessons(folder: Path = LESSONS) -> list[Lesson]:
    parts = read_options((folder / "parts.yml").read_text(encoding="utf-8-sig"), 1)
    if strays := [path for path in folder.rglob("*.md") if path.parent.relative_to(folder).as_posix() not in parts]:
        raise Refusal(
            f"{strays[0]} is in no part. Move it to one of {', '.join(parts)}, or add its folder to parts.yml."
        )
    return [
        lesson
        for name, title in parts.items()
        for lesson in sorted((Lesson(path, title) for path in folder.glob(f"{name}/*.md")), key=lambda each: each.rank)
    ]


@contextmanager
def refusals_located_in(path: Path | str) -> Iterator[None]:
    """Put the file and line in front of any refusal."""
    try:
        yield
    except Refusal as refusal:
        line = f":{refusal.line}" if refusal.line else ""
        raise Refusal(f"{path}{line}: {refusal}") from refusal
