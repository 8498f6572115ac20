"""The situations that a rule speaks of: each of its cases, with each mix of its mishaps."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any, NamedTuple

from dagschool.grading import wording
from dagschool.grading.verdict import Json

# What can befall a task, and how to say so.
MISHAPS = {
    "fail": "fails",
    "skip": "skips itself",
    "flaky": "does its work but fails on its first try",
    "slow": "is slow",
}
SETTINGS = ("choose", "logical_date")
SLOW_MINUTES = 45
DEFAULT_MOST = 2


class Mishap(NamedTuple):
    kind: str
    task_id: str


class Situation(NamedTuple):
    case: str
    settings: Json
    mishaps: tuple[Mishap, ...]
    base: Json

    @property
    def scenario(self) -> Json:
        scenario = overlay(self.base, self.settings)
        for kind, task_id in sorted(self.mishaps):
            if kind == "flaky":
                scenario = overlay(scenario, {"flaky": {task_id: 1}})
            elif kind == "slow":
                scenario = overlay(scenario, {"minutes": {task_id: SLOW_MINUTES}})
            else:
                scenario[kind] = [*scenario.get(kind, ()), task_id]
        return scenario

    def without(self, mishap: Mishap) -> "Situation":
        return self._replace(mishaps=tuple(other for other in self.mishaps if other != mishap))

    def describe(self, *besides: str) -> str:
        """Such as "on a Sunday, when `load` fails", or nothing if there is nothing to tell."""
        clauses = [_choice(branch, choice) for branch, choice in self.settings.get("choose", {}).items()]
        clauses += [f"`{task_id}` {MISHAPS[kind]}" for kind, task_id in self.mishaps]
        clauses += besides
        date = self.settings.get("logical_date")
        parts = [self.case, date and f"for the logical date {date}", clauses and f"when {wording.listed(clauses)}"]
        return ", ".join(str(part) for part in parts if part)


def situations(check: Json, rule: Json) -> Iterator[Situation]:
    """Those with the fewest mishaps come first."""
    when, even_if = rule.get("when", {}), rule.get("even_if", {})
    cases = rule.get("cases") or check.get("cases") or {"": {}}
    awaited = [Mishap("slow", task_id) for earlier in rule.get("waits", {}).values() for task_id in earlier]
    needed = [set(_mishaps({kind: when[kind]})) for kind in MISHAPS if kind in when]
    possible = list(dict.fromkeys([*_mishaps(when), *_mishaps(even_if), *awaited]))
    for size in range(max(rule.get("most", DEFAULT_MOST), len(needed)) + 1):
        for mishaps in combinations(possible, size):
            if len({task_id for _, task_id in mishaps}) == size and all(one_of & {*mishaps} for one_of in needed):
                for (case, changes), settings in product(cases.items(), _settings(when)):
                    yield Situation(case, settings, mishaps, overlay(check.get("scenario", {}), changes or {}))


def overlay(scenario: Json, changes: Json) -> Json:
    """Mappings are merged, statements for the warehouse are added, and anything else is replaced."""
    merged = dict(scenario)
    for key, change in changes.items():
        if key == "warehouse" and key in merged:
            merged[key] += f"\n;\n{change}"
        else:
            merged[key] = merged.get(key, {}) | change if isinstance(change, dict) else change
    return merged


def _mishaps(clause: Json) -> list[Mishap]:
    return [Mishap(kind, task_id) for kind in MISHAPS for task_id in clause.get(kind, ())]


def _settings(when: Json) -> Iterator[Json]:
    branches = when.get("choose", {})
    for date, *choices in product(when.get("logical_date", [None]), *branches.values()):
        chosen = {branch: [one] if isinstance(one, str) else one for branch, one in zip(branches, choices, strict=True)}
        yield {key: setting for key, setting in (("logical_date", date), ("choose", chosen)) if setting}


def _choice(branch: str, choice: Any) -> str:
    if isinstance(choice, bool):
        return f"`{branch}` {'lets the run go on' if choice else 'stops the run'}"
    return f"`{branch}` chooses {wording.code(choice) if choice else 'no path'}"
