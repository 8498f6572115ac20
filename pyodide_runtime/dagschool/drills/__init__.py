"""Endless questions, each made from its name alone: a name such as `v1-states-2-4711` is all that a link carries.

A kind of drill is a module whose `draft` makes up a question and has the engine answer it. It gives None if the
question turns out dull or depends on finishing order, and is then asked again.
"""

import re
from importlib import import_module
from typing import NamedTuple, Self

from dagschool import grading
from dagschool.drills import ideas
from dagschool.drills.dice import Dice
from dagschool.drills.draft import Brief, Draft, bullets, paragraphs
from dagschool.errors import Refusal
from dagschool.grading.verdict import Json

VERSION = 1  # Raise it with any change that makes a name give another drill.
KINDS = {
    "states": "Predict the states",
    "cause": "Find the root cause",
    "rule": "Pick the rule",
    "dates": "Name the interval",
}
LEVELS = (1, 2, 3)
MOST_DIGITS = 20
_NAME = re.compile(rf"v([0-9]{{1,9}})-([a-z-]+)-([0-9])-([0-9]{{1,{MOST_DIGITS}}})")


class Name(NamedTuple):
    subject: str  # a kind of drill, or an idea
    level: int
    seed: int

    def __str__(self) -> str:
        return f"v{VERSION}-{self.subject}-{self.level}-{self.seed}"

    @classmethod
    def read(cls, text: object) -> Self:
        parts = _NAME.fullmatch(str(text).strip().lower())
        if parts and int(parts[1]) != VERSION:
            age = "a newer" if int(parts[1]) > VERSION else "an older"
            raise Refusal(f"This drill comes from {age} Dagschool, and this one cannot make it.")
        if not parts or parts[2] not in (*KINDS, *ideas.IDEAS) or int(parts[3]) not in LEVELS:
            raise Refusal(
                f"This is not the name of a drill, which looks like `{cls('states', 2, 4711)}`. Was it cut short?"
            )
        return cls(parts[2], int(parts[3]), int(parts[4]))

    @property
    def kind(self) -> str:
        return self.subject if self.subject in KINDS else ideas.IDEAS[self.subject].kind


def series(kind: str, seed: int, count: int, level: int | None = None) -> list[Name]:
    """The first has this very seed. The rest are drawn from it, so that the series of two seeds do not overlap."""
    dice = Dice(f"series-{seed}")
    seeds = [seed, *(dice.seed() for _ in range(count - 1))]
    return [Name(kind, level or Dice(f"level-{each}").pick(LEVELS), each) for each in seeds]


def make(name: Name) -> Draft:
    brief = Brief(Dice(str(name)), name.level, name.seed, None if name.subject in KINDS else name.subject)
    maker = import_module(f"{__name__}.{name.kind}")
    draft: Draft | None = None
    while draft is None:
        draft = maker.draft(brief)
    return draft


def for_page(name: Name) -> Json:
    """The `Drill` of `web/drills/protocol.ts`."""
    draft = make(name)
    checker, idea = grading.checker(draft.check["kind"]), ideas.describe(draft.idea)
    exercise = {
        "id": str(name),
        "kind": draft.check["kind"],
        "label": KINDS[name.kind],
        "title": draft.title,
        "prompt": draft.prompt,
        "hints": [],
        "explanation": bullets(draft.reasons) + paragraphs(idea["truth"]),
        "question": checker.question(draft.check),
        "solution": checker.solution(draft.check),
        "check": draft.check,
    }
    return {"name": str(name), "kind": name.kind, "level": name.level, "idea": idea, "exercise": exercise}
