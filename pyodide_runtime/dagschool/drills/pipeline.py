"""A made-up pipeline: sources that feed one product, which is then delivered. Twists change it from there."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from dagschool.drills.dice import Dice
from dagschool.drills.themes import THEMES, mishaps
from dagschool.grading.verdict import Json

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
FIRST_DAY = date(2026, 1, 1)


@dataclass(eq=False)
class Step:
    """One task, in pieces of source code. With no body, it succeeds."""

    name: str
    parents: list["Step"]
    decorator: str = "task"
    options: dict[str, str] = field(default_factory=dict)
    argument: str = ""
    body: list[str] = field(default_factory=list)
    mapped_over: "Step | None" = None
    setup: "Step | None" = None

    def set_rule(self, rule: str) -> None:
        if rule != "all_success":
            self.options["trigger_rule"] = f'"{rule}"'


class Pipeline:
    def __init__(self, dice: Dice, level: int) -> None:
        self.dice, self.level = dice, level
        self.theme = dice.pick(THEMES)
        self.day = FIRST_DAY + timedelta(days=dice.between(4, 170))
        self.steps: list[Step] = []
        self.constants: list[str] = []
        self.scenario: Json = {"logical_date": f"{self.day}T00:00:00+00:00"}
        self.story = ""  # what people do, if the code alone does not tell
        self.vital: list[Step] = []  # the tasks that must run, or a twist comes to nothing
        self.sources = dice.shuffled(self.theme.sources)
        self._verb = dice.pick(("pull", "fetch", "extract"))

    def lay_out(self) -> None:
        """The usual shape. `pulls` are the sources that no twist has claimed yet."""
        dice, product = self.dice, self.theme.product
        self.pulls = [self.pull() for _ in range(3 if dice.chance(0.2 + 0.1 * self.level) else 2)]
        ends = [self.cleaned(pull) if dice.chance(0.3) else pull for pull in self.pulls]
        self.build = self.add(f"build_{product}", *ends)
        ready = self.add(f"validate_{product}", self.build) if dice.chance(0.3) else self.build
        self.deliver = self.add(f"{dice.pick(('publish', 'send', 'export'))}_{product}", ready)
        if dice.chance(0.35):
            self.add(f"archive_{noun(kept := dice.pick(ends))}", kept)
        if dice.chance(0.35):
            self.add(dice.pick(("notify_team", "refresh_cache")), dice.pick((self.build, self.deliver)))

    def add(self, name: str, *parents: Step) -> Step:
        self.steps.append(step := Step(name, list(parents)))
        return step

    def pull(self) -> Step:
        return self.add(f"{self._verb}_{self.sources.pop()}")

    def cleaned(self, pull: Step) -> Step:
        return self.add(f"{self.dice.pick(('clean', 'dedupe', 'validate'))}_{noun(pull)}", pull)

    def splice(self, above: Step, name: str) -> Step:
        """A new task between `above` and its children."""
        step = Step(name, [above])
        for other in self.steps:
            other.parents = [step if parent is above else parent for parent in other.parents]
        self.steps.append(step)
        return step

    def condition(self, step: Step, holds: bool) -> str:
        """An expression for the task's code, which on this run's day is true or false as asked."""
        dice, day = self.dice, self.day
        if not self.constants and dice.chance(0.4):
            limit = dice.pick((100, 500, 1000))
            self.constants.append(
                f"NEW_ROWS = {dice.between(limit + 1, limit * 4) if holds else dice.between(0, limit)}"
            )
            return f"NEW_ROWS > {limit}"
        step.argument = "logical_date"
        if dice.chance(0.3):
            return f"logical_date.day {'<=' if holds == (day.day <= 15) else '>'} 15"
        other = (day.weekday() + dice.between(1, 6)) % 7
        equal = dice.chance(0.7)
        name = WEEKDAYS[day.weekday() if holds == equal else other]
        return f'logical_date.strftime("%A") {"==" if equal else "!="} "{name}"'

    def trouble(self, step: Step, skips: bool, real: bool = True) -> None:
        """Make the task fail or skip. If the trouble is not real, its condition does not hold today."""
        errors, reasons = mishaps(step.name)
        line = (
            f'raise AirflowSkipException("{self.dice.pick(reasons)}")' if skips else f"raise {self.dice.pick(errors)}"
        )
        guarded = not real or (skips and self.level > 1 and self.dice.chance(0.4))
        step.body = [f"if {self.condition(step, real)}:", f"    {line}"] if guarded else [line]

    def add_troubles(self, count: int) -> None:
        """Early tasks are likelier to get one, as more depends on them."""
        for _ in range(count):
            healthy = [step for step in self.in_order() if not step.body]
            step = healthy[min(self.dice.between(0, len(healthy) - 1) for _ in range(2))]
            skips = self.dice.chance(0.4)
            self.trouble(step, skips, real=not skips or self.level == 1 or self.dice.chance(0.8))

    def in_order(self) -> list[Step]:
        """Parents first."""
        placed: dict[Step, None] = {}

        def place(step: Step) -> None:
            for parent in step.parents:
                place(parent)
            placed.setdefault(step)

        for step in self.steps:
            place(step)
        return list(placed)


def noun(step: Step) -> str:
    return step.name.rpartition("_")[2]


def spoken(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day}"
