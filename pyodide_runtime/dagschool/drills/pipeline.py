"""A made-up pipeline: sources that feed one product, which is then delivered. Features change it from there."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from dagschool.drills.seeded_random import SeededRandom
from dagschool.drills.themes import THEMES, errors_and_skips
from dagschool.grading.verdict import Json

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
FIRST_DAY = date(2026, 1, 1)


@dataclass(eq=False)
class TaskCode:
    """One task, in pieces of source code. With no body, it succeeds."""

    name: str
    parents: list["TaskCode"]
    decorator: str = "task"
    options: dict[str, str] = field(default_factory=dict)
    argument: str = ""
    body: list[str] = field(default_factory=list)
    mapped_over: "TaskCode | None" = None
    setup: "TaskCode | None" = None

    def set_rule(self, rule: str) -> None:
        if rule != "all_success":
            self.options["trigger_rule"] = f'"{rule}"'


class Pipeline:
    def __init__(self, rng: SeededRandom, level: int) -> None:
        self.rng, self.level = rng, level
        self.theme = rng.pick(THEMES)
        self.day = FIRST_DAY + timedelta(days=rng.between(4, 170))
        self.tasks: list[TaskCode] = []
        self.constants: list[str] = []
        self.scenario: Json = {"logical_date": f"{self.day}T00:00:00+00:00"}
        self.background = ""  # what people do, if the code alone does not tell
        self.must_run: list[TaskCode] = []  # the tasks that must run, or a feature comes to nothing
        self.sources = rng.shuffled(self.theme.sources)
        self._verb = rng.pick(("pull", "fetch", "extract"))

    def lay_out(self) -> None:
        """The usual shape. `pulls` are the sources that no feature has claimed yet."""
        rng, product = self.rng, self.theme.product
        self.pulls = [self.pull() for _ in range(3 if rng.chance(0.2 + 0.1 * self.level) else 2)]
        ends = [self.cleaned(pull) if rng.chance(0.3) else pull for pull in self.pulls]
        self.build = self.add(f"build_{product}", *ends)
        ready = self.add(f"validate_{product}", self.build) if rng.chance(0.3) else self.build
        self.deliver = self.add(f"{rng.pick(('publish', 'send', 'export'))}_{product}", ready)
        if rng.chance(0.35):
            self.add(f"archive_{noun(kept := rng.pick(ends))}", kept)
        if rng.chance(0.35):
            self.add(rng.pick(("notify_team", "refresh_cache")), rng.pick((self.build, self.deliver)))

    def add(self, name: str, *parents: TaskCode) -> TaskCode:
        self.tasks.append(task := TaskCode(name, list(parents)))
        return task

    def pull(self) -> TaskCode:
        return self.add(f"{self._verb}_{self.sources.pop()}")

    def cleaned(self, pull: TaskCode) -> TaskCode:
        return self.add(f"{self.rng.pick(('clean', 'dedupe', 'validate'))}_{noun(pull)}", pull)

    def insert_after(self, above: TaskCode, name: str) -> TaskCode:
        """A new task between `above` and its children."""
        task = TaskCode(name, [above])
        for other in self.tasks:
            other.parents = [task if parent is above else parent for parent in other.parents]
        self.tasks.append(task)
        return task

    def condition(self, task: TaskCode, holds: bool) -> str:
        """An expression for the task's code, which on this run's day is true or false as asked."""
        rng, day = self.rng, self.day
        if not self.constants and rng.chance(0.4):
            limit = rng.pick((100, 500, 1000))
            self.constants.append(f"NEW_ROWS = {rng.between(limit + 1, limit * 4) if holds else rng.between(0, limit)}")
            return f"NEW_ROWS > {limit}"
        task.argument = "logical_date"
        if rng.chance(0.3):
            return f"logical_date.day {'<=' if holds == (day.day <= 15) else '>'} 15"
        other = (day.weekday() + rng.between(1, 6)) % 7
        equal = rng.chance(0.7)
        name = WEEKDAYS[day.weekday() if holds == equal else other]
        return f'logical_date.strftime("%A") {"==" if equal else "!="} "{name}"'

    def fail_or_skip(self, task: TaskCode, skips: bool, real: bool = True) -> None:
        """Make the task fail or skip. If `real` is false, its condition does not hold today."""
        errors, reasons = errors_and_skips(task.name)
        line = f'raise AirflowSkipException("{self.rng.pick(reasons)}")' if skips else f"raise {self.rng.pick(errors)}"
        guarded = not real or (skips and self.level > 1 and self.rng.chance(0.4))
        task.body = [f"if {self.condition(task, real)}:", f"    {line}"] if guarded else [line]

    def add_failures_or_skips(self, count: int) -> None:
        """Early tasks are likelier to get one, as more depends on them."""
        for _ in range(count):
            healthy = [task for task in self.in_order() if not task.body]
            task = healthy[min(self.rng.between(0, len(healthy) - 1) for _ in range(2))]
            skips = self.rng.chance(0.4)
            self.fail_or_skip(task, skips, real=not skips or self.level == 1 or self.rng.chance(0.8))

    def in_order(self) -> list[TaskCode]:
        """Parents first."""
        placed: dict[TaskCode, None] = {}

        def place(task: TaskCode) -> None:
            for parent in task.parents:
                place(parent)
            placed.setdefault(task)

        for task in self.tasks:
            place(task)
        return list(placed)


def noun(task: TaskCode) -> str:
    return task.name.rpartition("_")[2]


def with_weekday(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day}"
