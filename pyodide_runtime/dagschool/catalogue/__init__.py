"""Reads an exercise's folder. `docs/manual/writing-exercises.md` describes the format."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from dagschool import grading
from dagschool.catalogue.answers import KnownAnswer, known_answers
from dagschool.errors import Refusal
from dagschool.grading.keys import require_keys
from dagschool.grading.verdict import Json

# A wheel carries the exercises beside this module. A checkout has them at its root.
_PACKED = Path(__file__).with_name("packed")
EXERCISES = _PACKED if _PACKED.is_dir() else Path(__file__).parents[3] / "exercises"

# For each kind, the files that hold its code, by the key that they get in the check.
CODE_FILES = {
    "dag": {"starter": "starter.py", "solution": "solution.py"},
    "sql": {"starter": "starter.sql", "solution": "solution.sql"},
    "states": {"source": "dag.py"},
    "dates": {"source": "dag.py"},
    "clear": {"source": "dag.py"},
    "tests": {"source": "dag.py", "starter": "starter.py", "solution": "solution.py"},
}
_PROSE = re.compile(
    r"\s*# (?P<title>.+?)\n(?P<prompt>.*?)^## Hints\s*$(?P<hints>.*?)^## Explanation\s*$(?P<explanation>.*)",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)


@dataclass(frozen=True)
class Exercise:
    id: str
    kind: str
    title: str
    prompt: str
    hints: list[str]
    explanation: str
    check: Json
    """All that `grading.grade` needs, as plain JSON."""
    tests: Json
    """The part of `check.yaml` that tests the check: `right`, `wrong` and `equivalent`."""
    folder: Path

    @cached_property
    def solution(self) -> Any:
        return grading.checker(self.kind).solution(self.check)

    @cached_property
    def question(self) -> Json:
        return grading.checker(self.kind).question(self.check)

    @property
    def right(self) -> list[KnownAnswer]:
        return known_answers(self.tests["right"], self.solution, self.check.get("starter"))

    @property
    def wrong(self) -> list[KnownAnswer]:
        return known_answers(self.tests["wrong"], self.solution, self.check.get("starter"))

    def for_page(self) -> Json:
        """The `Exercise` of `protocol.exercises`."""
        fields = ("id", "kind", "title", "prompt", "hints", "explanation", "solution", "check", "question")
        return {field: getattr(self, field) for field in fields}


def exercise_ids(root: Path = EXERCISES) -> list[str]:
    return sorted({file.parent.name for name in ("exercise.md", "check.yaml") for file in root.glob(f"*/{name}")})


def load_exercise(exercise_id: str, root: Path = EXERCISES) -> Exercise:
    if exercise_id not in (ids := exercise_ids(root)):
        close = get_close_matches(exercise_id.lower(), ids, n=3)
        hint = f" Did you mean {' or '.join(close)}?" if close else ""
        raise Refusal(f"There is no exercise named {exercise_id!r}.{hint}")
    folder = root / exercise_id
    check = parse_yaml(read_text(folder / "check.yaml"), folder)
    require_keys(check, "check.yaml", required=["kind"], optional=check or ())
    tests = {key: check.pop(key, None) or {} for key in ("right", "wrong", "equivalent")}
    _validate_tests(tests)
    if "continues" in check:
        check |= _inherited(load_exercise(check["continues"], root), check)
    for key, name in CODE_FILES.get(check["kind"], {}).items():
        if key not in check:
            check[key] = read_text(folder / name)
    check |= {"id": exercise_id, "mistakes": _mistakes(tests["wrong"], check)}
    prose = _split_prose(read_text(folder / "exercise.md"))
    return Exercise(id=exercise_id, kind=check["kind"], check=check, tests=tests, folder=folder, **prose)


def _inherited(previous: Exercise, check: Json) -> Json:
    """A stage starts from the one before it, whose rules still hold. No task is kept, as the file is the learner's."""
    if {previous.kind, check["kind"]} != {"dag"}:
        raise Refusal("Only a `dag` exercise can continue another, which must be a `dag` exercise too.")
    return {
        "continues": {"id": previous.id, "title": previous.title},
        "starter": previous.solution,
        "must": [*check.get("must", ()), *previous.check["must"]],
        "keep": [],
    }


def read_answer(exercise: Exercise, file: Path) -> Any:
    """A file holds code, or YAML for the kinds of exercise that take none."""
    text = read_text(file)
    return text if "starter" in exercise.check else parse_yaml(text)


def read_text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"Cannot read {file}: save it as UTF-8.") from None


def parse_yaml(text: str, folder: Path | None = None) -> Any:
    """Parse YAML into plain JSON values. Given a folder, `!file NAME` stands for the text of a file in it."""

    class Loader(yaml.SafeLoader):
        def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
            keys = [key.value for key, _ in node.value]
            if repeated := [key for key in keys if keys.count(key) > 1]:
                raise Refusal(f"The key `{repeated[0]}` is given twice, near line {node.start_mark.line + 1}.")
            return super().construct_mapping(node, deep)

    Loader.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
    if folder:
        Loader.add_constructor("!file", lambda _, node: read_text(folder / node.value))
    try:
        return yaml.load(text, Loader)
    except yaml.YAMLError as error:
        raise Refusal(f"This is not valid YAML. Quote text that starts with ` or holds a colon.\n{error}") from None


def _split_prose(text: str) -> Json:
    if not (parts := _PROSE.match(text)):
        raise Refusal("Lay out exercise.md as `# Title`, the prompt, `## Hints` and `## Explanation`, in that order.")
    hints = re.split(r"^\d+\. +", parts["hints"], flags=re.MULTILINE)[1:]
    unindented = [re.sub(r"^ {1,4}", "", hint, flags=re.MULTILINE).strip() for hint in hints]
    return {name: part.strip() for name, part in parts.groupdict().items()} | {"hints": unindented}


def _validate_tests(tests: Json) -> None:
    for section, entries in tests.items():
        require_keys(entries, f"`{section}`", optional=entries)
    ways = ("answer", "edit", "edit_starter")
    for name, entry in tests["right"].items():
        require_keys(entry, f"the right answer `{name}`", optional=ways)
    for name, entry in tests["wrong"].items():
        require_keys(entry, f"the wrong answer `{name}`", required=["gets"], optional=(*ways, "advice", "belief"))


def _mistakes(wrong: Json, check: Json) -> list[Json]:
    """What the checker needs of each known wrong answer to recognise another like it."""
    mistakes = [{key: entry[key] for key in ("gets", "advice", "belief") if key in entry} for entry in wrong.values()]
    if "starter" in check:  # code is recognised by running the known one beside it
        for mistake, known in zip(mistakes, known_answers(wrong, check["solution"], check["starter"]), strict=True):
            mistake["answer"] = known.answer
    return [mistake for mistake in mistakes if len(mistake) > 1]
