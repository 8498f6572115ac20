"""The cases that the checker makes up from an exercise's `explore`, and the smaller cases that each shrinks to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from itertools import cycle, islice
from random import Random
from typing import Any

from dagschool.errors import Refusal
from dagschool.grading import inputs, wording
from dagschool.grading.inputs import DAY, Period
from dagschool.grading.keys import require_keys
from dagschool.grading.outcome import Row
from dagschool.grading.verdict import Json
from dagschool.loading import LoadedDag
from dagschool.schedules import RunDates

RUN_KINDS = ("scheduled", "late", "backfill", "manual", "no_date")
DEFAULT_EXAMPLES = 20
DAYS_LATER = (2, 9, 45, 190, 400)
TIMES_OF_DAY = (time(0, 0), time(0, 1), time(9, 30), time(12), time(23, 59))
MAX_ROWS_DESCRIBED = 4
MINUTE = timedelta(minutes=1)

Tables = dict[str, list[Row]]


def validate(explore: Json) -> None:
    keys = ["runs", "consecutive", "clear", "conf", "event", "variables", "tables", "scenario", "examples"]
    require_keys(explore, "`explore`", optional=keys)
    if not {*explore.get("runs", ())} <= {*RUN_KINDS}:
        raise Refusal(f"Under `runs`, list some of {', '.join(RUN_KINDS)}.")
    if "runs" not in explore and (needing := explore.keys() & {"consecutive", "clear", "conf", "event"}):
        raise Refusal(f"Under `explore`, `{min(needing)}` needs `runs`.")
    for table in explore.get("tables", {}).values():
        require_keys(table, "a table", required=["columns"], optional=["key", "always", "corrected"])
    if "event" in explore:
        require_keys(explore["event"], "`event`", required=["says", "after_seconds", "sql"])


@dataclass(frozen=True)
class Example:
    explore: Json
    loaded: LoadedDag
    """The solution's DAG, whose schedule gives the dates."""
    variables: Json
    kind: str = ""
    runs: tuple[RunDates, ...] = ()
    start: datetime = datetime.min
    """When the first run is made."""
    conf: Json = field(default_factory=dict)
    event_after: int = 0
    clear: str = ""
    cleared_after: int = 0
    later_run: RunDates | None = None
    """The last run before the clear."""
    tables: Tables = field(default_factory=dict)
    corrections: Tables = field(default_factory=dict)
    """What tables hold by the time of the clear."""

    @cached_property
    def periods(self) -> list[Period]:
        runs = [*self.runs, *filter(None, [self.later_run])]
        starts = [(run.data_interval_start or run.run_after, run.data_interval_end or run.run_after) for run in runs]
        return [(a.astimezone(UTC), b.astimezone(UTC), a.astimezone(self.loaded.dag.zone).date()) for a, b in starts]

    @cached_property
    def changes(self) -> Json:
        """As a case would give them."""
        changes: Json = {}
        if self.variables:
            changes["variables"] = {name: inputs.as_variable(value) for name, value in self.variables.items()}
        if self.tables:
            changes["warehouse"] = self._sql(self.tables)
        return changes | ({"logical_date": None, "steps": list(self._steps())} if self.runs else {})

    def _steps(self) -> Iterator[Json]:
        first = self.runs[0]
        date = None if self.kind == "no_date" else (first.logical_date or first.run_after).isoformat()
        if self.kind in ("manual", "no_date"):
            yield {"at": self.start.isoformat(), "trigger": date, "conf": self.conf}
        else:
            yield self._make_runs(self.runs, self.start, self.kind == "backfill")
        if event := self.explore.get("event"):
            at = self.start + timedelta(seconds=self.event_after)
            yield {"at": at.isoformat(), "sql": event["sql"].replace("$day", str(self.periods[0][2]))}
        if self.later_run:
            yield self._make_runs((self.later_run,), self.later_run.run_after, False)
        if self.clear:
            at = self.start + DAY * self.cleared_after
            if self.corrections:
                yield {"at": at.isoformat(), "sql": self._sql(self.corrections)}
            yield {"at": at.isoformat(), "clear": [self.clear], "downstream": True, "run": date}

    def _make_runs(self, runs: tuple[RunDates, ...], at: datetime, as_backfill: bool) -> Json:
        """Unpausing a DAG with catchup would make every run since its start date."""
        if as_backfill or self.loaded.dag.catchup:
            at = max(at, runs[-1].run_after + MINUTE)
            first, last = (run.logical_date or run.run_after for run in (runs[0], runs[-1]))
            # Airflow backfills a DAG that has `depends_on_past` only with a reprocess behavior.
            return {"at": at.isoformat(), "backfill": [first.isoformat(), last.isoformat()], "reprocess": "failed"}
        return {"at": at.isoformat(), "unpause_until": (_after(self.loaded, runs[-1]).run_after - MINUTE).isoformat()}

    def _rows(self, name: str, tables: Tables) -> list[Row]:
        table = self.explore["tables"][name]
        return inputs.unique(table, [*tables[name], *inputs.required_rows(table, self.periods)])

    def _sql(self, tables: Tables) -> str:
        statements = []
        for name in tables:
            statements.append(f"DELETE FROM {name}")
            if rows := ", ".join(map(_literal, self._rows(name, tables))):
                statements.append(
                    f"INSERT INTO {name} ({', '.join(self.explore['tables'][name]['columns'])}) VALUES {rows}"
                )
        return ";\n".join(statements)

    def describe(self) -> str:
        parts = [self._describe_runs()] if self.runs else []
        given = [f"`{name}` set to `{inputs.as_variable(value) or repr('')}`" for name, value in self.variables.items()]
        given += [f"the conf `{inputs.as_variable(self.conf)}`"] if self.conf else []
        given += [self._describe_table(name, self.tables) for name in self.tables]
        parts += [f"with {wording.listed(given)}"] if given else []
        if event := self.explore.get("event"):
            parts.append(f"when {event['says']} at {wording.moment(self.start + timedelta(seconds=self.event_after))}")
        if self.clear:
            then = [self._describe_table(name, self.corrections) for name in self.corrections]
            then += ["a later DAG run in between"] if self.later_run else []
            cleared = f"after `{self.clear}` is cleared {self.cleared_after} days later"
            parts.append(cleared + (f" with {wording.listed(then)}" if then else ""))
        return ", ".join(parts)

    def _describe_runs(self) -> str:
        day, at = self.periods[0][2], f"{wording.moment(self.start)} UTC"
        which = f"the {len(self.runs)} DAG runs from" if self.runs[1:] else "the DAG run for"
        runs = f"in {which} {day:%A} {day.day} {day:%B %Y}"
        return {
            "scheduled": runs,
            "late": f"{runs}, started late at {at}",
            "backfill": f"{runs}, backfilled at {at}",
            "manual": f"in a manual run with the logical date {day:%A} {wording.moment(self.runs[0].logical_date)}",
            "no_date": f"in a manual run with no logical date, triggered at {at}",
        }[self.kind]

    def _describe_table(self, name: str, tables: Tables) -> str:
        rows = self._rows(name, tables)
        if 0 < len(rows) <= MAX_ROWS_DESCRIBED:
            return f"only {wording.code(map(_literal, rows))} in `{name}`"
        return f"{len(rows) or 'no'} rows in `{name}`"

    def smaller(self) -> Iterator["Example"]:
        """Examples that lack one thing that this has. The largest steps come first."""
        if self.clear:
            yield replace(self, clear="", later_run=None, corrections={})
        if later := self.later_run:
            yield replace(self, later_run=None)
            yield replace(self, runs=(later,), start=later.run_after, clear="", later_run=None, corrections={})
        if self.corrections:
            yield replace(self, corrections={})
        if self.runs[1:]:
            yield replace(self, runs=self.runs[:-1])
            yield replace(self, runs=self.runs[1:], start=max(self.start, self.runs[1].run_after))
        if self.kind in ("late", "backfill") and "scheduled" in self.explore["runs"]:
            yield replace(self, kind="scheduled", start=self.runs[0].run_after)
        for name, value in self.variables.items():
            for part in _parts(list(value)) if isinstance(value, list | dict) else ():
                less = part if isinstance(value, list) else {key: value[key] for key in part}
                yield replace(self, variables=self.variables | {name: less})
        for name, rows in self.tables.items():
            yield from (replace(self, tables=self.tables | {name: part}) for part in _parts(rows))
        for name, rows in self.corrections.items():
            yield from (replace(self, corrections=self.corrections | {name: part}) for part in _parts(rows))


def examples(explore: Json, load: Callable[[Json], LoadedDag]) -> Iterator[Example]:
    """`load` gives the solution's DAG under some Variables. The seed is fixed, so a verdict never varies."""
    random = Random(0)
    variables = {name: inputs.values(domain, random) for name, domain in explore.get("variables", {}).items()}
    kinds = inputs.each_in_turn(explore.get("runs", ()), random)
    clears = inputs.each_in_turn(["", *explore.get("clear", ())], random)
    confs = inputs.values(explore.get("conf", [{}]), random)
    delays = inputs.values(explore.get("event", {}).get("after_seconds", [0]), random)
    sizes = inputs.each_in_turn(inputs.TABLE_SIZES, random)
    count = explore.get("examples", DEFAULT_EXAMPLES)
    zones_seen: set[str] = set()
    for number, usual_day in enumerate(islice(cycle(inputs.calendar()), count)):
        drawn = {name: next(values) for name, values in variables.items()}
        blank = Example(explore, load({name: inputs.as_variable(value) for name, value in drawn.items()}), drawn)
        days, zone = [usual_day], blank.loaded.dag.zone
        if "runs" in explore and str(zone) not in zones_seen:
            # The first zone also gets the day before and the day after each change.
            offsets = (0,) if zones_seen else (0, -1, 1)
            days += [day + DAY * offset for day in inputs.clock_changes(zone) for offset in offsets]
            zones_seen.add(str(zone))
        for day in days:
            example = blank
            if "runs" in explore:
                example = _with_runs(example, next(kinds), day, random)
                example = replace(example, conf=next(confs) if example.kind == "manual" else {})
                example = _with_clear(replace(example, event_after=next(delays)), next(clears), random)
            yield _with_rows(example, inputs.LARGE_TABLE if number == count - 1 else next(sizes), random)


def _with_runs(example: Example, kind: str, day: date, random: Random) -> Example:
    loaded = example.loaded
    if kind in ("manual", "no_date"):
        start = datetime.combine(day, random.choice(TIMES_OF_DAY), UTC)
        return replace(example, kind=kind, runs=(RunDates(start, start, start, start),), start=start)
    midnight = datetime.combine(day, time(), loaded.dag.zone).astimezone(UTC)
    runs = [_first_from(loaded, midnight)]
    if (gap := _after(loaded, runs[0]).run_after - runs[0].run_after) < DAY * 0.9:
        runs = [_first_from(loaded, midnight + random.choice((DAY * 0, DAY / 2, DAY - gap)))]
    while len(runs) < example.explore.get("consecutive", 1):
        runs.append(_after(loaded, runs[-1]))
    delay = {"scheduled": DAY * 0, "late": gap * 5 / 6, "backfill": DAY * random.choice(DAYS_LATER[1:]) + DAY / 3}[kind]
    return replace(example, kind=kind, runs=tuple(runs), start=runs[0].run_after + delay)


def _with_clear(example: Example, task_id: str, random: Random) -> Example:
    if not task_id:
        return example
    days, later = random.choice(DAYS_LATER) + len(example.runs), None
    if example.kind in ("scheduled", "late") and random.random() < 0.7:
        at = example.start + DAY * days
        runs = example.loaded.schedule.backfill(at - 3 * DAY, at - DAY / 24, at - DAY / 24)
        later = max((run for run in runs if run.run_after > example.runs[-1].run_after), key=_due, default=None)
    return replace(example, clear=task_id, cleared_after=days, later_run=later)


def _with_rows(example: Example, size: int, random: Random) -> Example:
    declared, periods = example.explore.get("tables", {}), example.periods
    tables = {name: inputs.rows(table, size, periods, random) for name, table in declared.items()}
    changing = [name for name, table in declared.items() if example.clear and table.get("corrected")]
    corrections = {name: inputs.corrected(declared[name], tables[name], periods, random) for name in changing}
    return replace(example, tables=tables, corrections=corrections)


def _due(run: RunDates) -> datetime:
    return run.run_after


def _first_from(loaded: LoadedDag, moment: datetime) -> RunDates:
    if run := next(loaded.schedule.backfill(moment, moment + 400 * DAY), None):
        return run
    raise Refusal(f"The solution schedules no run after {wording.moment(moment)}. Under `runs`, list only manual ones.")


def _after(loaded: LoadedDag, run: RunDates) -> RunDates:
    since = run.logical_date or run.run_after
    return next(each for each in loaded.schedule.backfill(since, since + 800 * DAY) if each.run_after > run.run_after)


def _parts(items: list[Any]) -> Iterator[list[Any]]:
    """The list less all of it, less a half, less a quarter, and so on down to single items."""
    size = len(items)
    while size:
        yield from (items[:start] + items[start + size :] for start in range(0, len(items), size))
        size //= 2


def _literal(row: Row) -> str:
    cells = (
        "NULL" if cell is None else "'{}'".format(cell.replace("'", "''")) if isinstance(cell, str) else str(cell)
        for cell in row
    )
    return f"({', '.join(cells)})"
