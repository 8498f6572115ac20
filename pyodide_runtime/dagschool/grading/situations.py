"""The situations that a rule speaks of: each of its cases, with each mix of its faults."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, cycle, product
from typing import Any, NamedTuple

from dagschool.grading import wording
from dagschool.grading.examples import Example, examples
from dagschool.grading.verdict import Json
from dagschool.loading import DagBag, LoadedDag

# What can happen to a task, and how to say so.
FAULTS = {
    "fail": "fails",
    "skip": "skips itself",
    "flaky": "does its work but fails on its first try",
    "slow": "is slow",
}
SETTINGS = ("choose", "logical_date")
SLOW_MINUTES = 45
DEFAULT_MAX_FAULTS = 2


class Fault(NamedTuple):
    kind: str
    task_id: str


class Situation(NamedTuple):
    case: str | Example
    settings: Json
    faults: tuple[Fault, ...]
    base: Json

    @property
    def scenario(self) -> Json:
        scenario = overlay(self.base, self.settings if isinstance(self.case, str) else self.case.changes)
        for kind, task_id in sorted(self.faults):
            if kind == "flaky":
                scenario = overlay(scenario, {"flaky": {task_id: 1}})
            elif kind == "slow":
                scenario = overlay(scenario, {"minutes": {task_id: SLOW_MINUTES}})
            else:
                scenario[kind] = [*scenario.get(kind, ()), task_id]
        return scenario

    def without(self, fault: Fault) -> "Situation":
        return self._replace(faults=tuple(other for other in self.faults if other != fault))

    def describe(self, *besides: str) -> str:
        """Such as "on a Sunday, when `load` fails", or nothing if there is nothing to tell."""
        clauses = [_choice(branch, choice) for branch, choice in self.settings.get("choose", {}).items()]
        clauses += [f"`{task_id}` {FAULTS[kind]}" for kind, task_id in self.faults]
        clauses += besides
        date = self.settings.get("logical_date")
        parts = [
            self.base.get("airflow2") and "on Airflow 2",
            self.case if isinstance(self.case, str) else self.case.describe(),
            date and f"for the logical date {date}",
            clauses and f"when {wording.listed(clauses)}",
        ]
        return ", ".join(str(part) for part in parts if part)


def situations(check: Json, rule: Json) -> Iterator[Situation]:
    """Those of the cases that the author wrote. The fewest faults come first."""
    cases = rule.get("cases") or ({} if "explore" in rule else check.get("cases") or {"": {}})
    for faults, (case, changes), settings in product(_fault_mixes(rule), cases.items(), _settings(rule)):
        yield Situation(case, settings, faults, overlay(base_scenario(check, rule), changes or {}))


def generated_situations(check: Json, load: Callable[[Json], DagBag]) -> Iterator[tuple[Situation, Json]]:
    """Those that `explore` gives, each with its rule. `load` loads the solution for a scenario.

    A rule's mixes of faults are dealt out over the examples, one to each.
    """
    made: dict[str, list[Example]] = {}
    for rule in check["must"]:
        is_general = not rule.keys() & {"cases", "run", "when", "waits", "needs", "independent"}
        if explore := rule.get("explore") or (is_general and check.get("explore")):
            base = overlay(base_scenario(check, rule), explore.get("scenario", {}))
            if (name := repr((explore, base))) not in made:
                made[name] = list(examples(explore, partial(_load_dag, load, base)))
            for example, faults in zip(made[name], cycle(_fault_mixes(rule))):
                yield Situation(example, {}, faults, base), rule


def _load_dag(load: Callable[[Json], DagBag], base: Json, variables: Json) -> LoadedDag:
    return load(overlay(base, {"variables": variables})).pick(base.get("dag"))


def base_scenario(check: Json, rule: Json) -> Json:
    return dict(check.get("scenario", {})) | ({"airflow2": rule["airflow2"]} if "airflow2" in rule else {})


def qualified(rule: Json, name: str) -> str:
    """A task's name as a scenario takes it."""
    return f"{rule['dag']}/{name}" if "dag" in rule and "/" not in name else name


def overlay(scenario: Json, changes: Json) -> Json:
    """Mappings are merged, statements for the warehouse are added, and anything else is replaced."""
    merged = dict(scenario)
    for key, change in changes.items():
        if key == "warehouse" and key in merged:
            merged[key] += f"\n;\n{change}"
        else:
            merged[key] = merged.get(key, {}) | change if isinstance(change, dict) else change
    return merged


def _fault_mixes(rule: Json) -> list[tuple[Fault, ...]]:
    def faults(clause: Json) -> list[Fault]:
        return [Fault(kind, qualified(rule, task_id)) for kind in FAULTS for task_id in clause.get(kind, ())]

    def others(*keys: str) -> list[str]:
        return [task_id for key in keys for listed in rule.get(key, {}).values() for task_id in listed]

    when = rule.get("when", {})
    needed = [set(faults({kind: when[kind]})) for kind in FAULTS if kind in when]
    possible = dict.fromkeys([*faults(when), *faults(rule.get("even_if", {})), *faults({"slow": others("waits")})])
    sizes = range(max(rule.get("max_faults", DEFAULT_MAX_FAULTS), len(needed)) + 1)
    mixes = [mix for size in sizes for mix in combinations(possible, size)]
    mixes += [(one,) for one in faults(dict.fromkeys(("fail", "skip", "slow"), others("needs", "independent")))]
    return [
        mix
        for mix in sorted(dict.fromkeys(mixes), key=len)
        if len({task_id for _, task_id in mix}) == len(mix) and all(one_of & {*mix} for one_of in needed)
    ]


def _settings(rule: Json) -> Iterator[Json]:
    when = rule.get("when", {})
    branches = {qualified(rule, branch): choices for branch, choices in when.get("choose", {}).items()}
    for date, *choices in product(when.get("logical_date", [None]), *branches.values()):
        chosen = {branch: [one] if isinstance(one, str) else one for branch, one in zip(branches, choices, strict=True)}
        yield {key: setting for key, setting in (("logical_date", date), ("choose", chosen)) if setting}


def _choice(branch: str, choice: Any) -> str:
    if isinstance(choice, bool):
        return f"`{branch}` {'lets the run continue' if choice else 'stops the run'}"
    return f"`{branch}` chooses {wording.code(choice) if choice else 'no path'}"
