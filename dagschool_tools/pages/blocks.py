"""Finds the live blocks of a page (cells, figures, exercises) in its Markdown. Renders nothing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from dagschool.catalogue import EXERCISES, load_exercise, parse_yaml
from dagschool.errors import Refusal
from dagschool_tools.pages.kinds import KINDS

LESSONS = Path(__file__).parents[2] / "lessons"

FENCE = re.compile(r"(?P<indent> *)(?P<fence>`{3,}|~{3,}) *(?P<info>[^`]*)")
ONE_LINE = re.compile(r"(?P<indent> *)::: *(?P<kind>[\w-]+) *(?P<argument>[^{]*)(?P<options>\{.*)?")
OPTIONS = re.compile(r"\s*--- *\n(?P<options>.*?)^--- *$\n?(?P<body>.*)", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Block:
    kind: str
    language: str = ""
    argument: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    body: str = ""
    line: int = 1  # Its first and last lines in the page, from 1.
    last_line: int = 1
    indent: str = ""

    @property
    def name(self) -> str | None:
        return str(self.options["name"]) if "name" in self.options else None

    @property
    def dag_request(self) -> dict[str, Any]:
        """Its code and scenario, as the service takes them."""
        return {"source": self.body, "scenario": self.options.get("scenario", {})}

    def allow(self, *known: str) -> None:
        """Refuse any other option, since a misspelt one would silently do nothing."""
        allowed = sorted({"name", "from", "file", "scenario", *known})
        if unknown := [option for option in self.options if option not in allowed]:
            raise Refusal(f"A {self.kind} has no option {unknown[0]!r}. Choose from {', '.join(allowed)}.", self.line)


@dataclass(frozen=True)
class Document:
    blocks: list[Block]

    def named(self, name: str) -> Block | None:
        """The block of that name, or else a stand-in that holds the DAG and scenario of the exercise with that id."""
        return next((block for block in self.blocks if block.name == name), None) or _exercise_dag(name)

    def of_kind(self, kind: str) -> list[Block]:
        return [block for block in self.blocks if block.kind == kind]


def parse(markdown: str) -> Document:
    """List a page's blocks in order, with each `file` and `from` filled in."""
    document = Document([])
    for block in _scan(markdown.split("\n")):
        if block.name and (twin := next((each for each in document.blocks if each.name == block.name), None)):
            raise Refusal(f"The name {block.name!r} is taken by the block on line {twin.line}.", block.line)
        document.blocks.append(_inherit(_with_file(block), document))
    return document


def read_options(text: str, line: int) -> dict[str, Any]:
    try:
        options = parse_yaml(text) or {}
    except Refusal as refusal:
        raise Refusal(str(refusal), line) from None
    if not isinstance(options, dict):
        raise Refusal("Write options as `key: value` pairs.", line)
    if not isinstance(options.get("scenario", {}), dict):
        raise Refusal("Write a scenario as `key: value` pairs, such as `scenario: {fail: [load]}`.", line)
    return options


def _scan(lines: list[str]) -> Iterator[Block]:
    numbered = enumerate(lines, start=1)
    for number, line in numbered:
        if match := ONE_LINE.fullmatch(line.rstrip()):
            options = read_options(match["options"] or "", number)
            kind = _known(match["kind"], number)
            yield Block(kind, "", match["argument"].strip(), options, "", number, number, match["indent"])
        elif match := FENCE.fullmatch(line.rstrip()):
            # Ordinary fences are read to their end too, so that an example of a block is not taken for one.
            body, last_line = _read_fence(match, numbered, number)
            if block := _fenced(match["info"].lower().split(), body, number):
                yield replace(block, last_line=last_line, indent=match["indent"])


def _read_fence(opening: re.Match[str], numbered: Iterator[tuple[int, str]], first_line: int) -> tuple[str, int]:
    body: list[str] = []
    for number, line in numbered:
        if line.strip().startswith(opening["fence"]) and not line.strip().strip(opening["fence"][0]):
            return "\n".join(body), number
        body.append(line.removeprefix(opening["indent"]))
    raise Refusal(f"This fence is never closed. End it with {opening['fence']}.", first_line)


def _fenced(info: list[str], text: str, line: int) -> Block | None:
    match info:
        case [kind] if kind in KINDS:
            language = ""
        case [language, kind] if re.fullmatch(r"[\w-]+", kind):
            _known(kind, line)
        case _:
            return None
    if language == "yaml":
        options, text = read_options(text, line), ""
    elif kind != "mermaid" and re.match(r"\s*--- *$", text, re.MULTILINE):  # Mermaid reads its own front matter.
        if not (header := OPTIONS.fullmatch(text)):
            raise Refusal("End the options with a second `---` line.", line)
        options, text = read_options(header["options"], line), header["body"]
    else:
        options = {}
    return Block(kind, language, options=options, body=text.strip("\n"), line=line)


def _known(kind: str, line: int) -> str:
    if kind.lower() not in KINDS:
        raise Refusal(f"There is no block named {kind!r}. Choose from {', '.join(KINDS)}.", line)
    return kind.lower()


def _with_file(block: Block) -> Block:
    if "file" not in block.options:
        return block
    files = {path.name: path for path in sorted(LESSONS.glob("dags/*.*"))}
    if (path := files.get(str(block.options["file"]))) is None:
        raise Refusal(f"lessons/dags/ has no {block.options['file']}. It has {', '.join(files)}.", block.line)
    if block.body:
        raise Refusal("Give a block either `file` or code of its own, not both.", block.line)
    return replace(block, body=path.read_text(encoding="utf-8-sig").strip("\n"))


def _exercise_dag(exercise_id: str) -> Block | None:
    if not (EXERCISES / exercise_id / "check.yaml").is_file():
        return None
    check = load_exercise(exercise_id).check
    if not (source := check.get("starter" if check["kind"] == "dag" else "source")):
        raise Refusal(f"The exercise {exercise_id} has no DAG to start from.")
    options = {"name": exercise_id, "scenario": check.get("scenario", {})}
    return Block("exercise", argument=exercise_id, options=options, body=source.strip("\n"))


def _inherit(block: Block, earlier: Document) -> Block:
    if "from" not in block.options:
        return block
    if (parent := earlier.named(str(block.options["from"]))) is None:
        raise Refusal(f"No block above this one has `name: {block.options['from']}`.", block.line)
    scenario = parent.dag_request["scenario"] | block.dag_request["scenario"]
    return replace(block, body=block.body or parent.body, options=block.options | {"scenario": scenario})
