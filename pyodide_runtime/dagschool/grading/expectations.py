"""What a rule can expect of a run. Each expectation is a function that yields what it finds wrong."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, NamedTuple

from dagschool.engine.explain import counted
from dagschool.errors import Refusal
from dagschool.grading import wording
from dagschool.grading.outcome import Outcome, Row
from dagschool.grading.unmatched import unmatched
from dagschool.grading.verdict import Json, Rows, Table

AS_SOLUTION = "as_solution"
DATE_FIELDS = ("logical_date", "data_interval_start", "data_interval_end", "run_after")
MAX_ROWS_SHOWN = 50
NOTICEABLE_DELAY = timedelta(minutes=30)  # less than a slow task takes


class Finding(NamedTuple):
    what: str
    """A clause that says what happened."""
    run: int | None = None
    tasks: tuple[str, ...] = ()
    rows: Rows | None = None


@dataclass(frozen=True)
class Comparison:
    """One way in which the learner's DAG ended, beside every way in which the solution does."""

    actual: Outcome
    solutions: Callable[[], list[Outcome]]
    without_faults: Callable[[], Outcome]
    faulty: Collection[str]
    """The tasks that the situation gives a fault."""
    run: str | None = None
    """The one run that the rule speaks of. Otherwise it speaks of all."""

    @property
    def runs(self) -> list[int]:
        return self.actual.find_runs(self.run)

    def allowed(self, expected: Any, run: int, read: Callable[[Outcome, int], Any]) -> list[Any]:
        """The values that `expected` stands for."""
        if expected != AS_SOLUTION:
            return expected if isinstance(expected, list) else [expected]
        values = [read(solution, run) for solution in self.solutions()]
        return [each for position, each in enumerate(values) if each not in values[:position]]


def findings(rule: Json, comparison: Comparison) -> Iterator[Finding]:
    """What breaks the rule, in the order in which the author wrote its expectations."""
    made = len(comparison.actual.runs)
    if "runs" in rule:
        allowed = comparison.allowed(rule["runs"], 0, lambda outcome, _: len(outcome.runs))
    elif not comparison.runs:
        yield Finding(f"no run is made for {comparison.run}" if comparison.run else "no run is made")
        return
    elif comparison.actual.has_steps or comparison.actual.has_other_dags:
        allowed = [len(solution.runs) for solution in comparison.solutions()]  # runs are paired by position
    else:
        allowed = [made]
    if made not in allowed:
        subject = f"the DAG `{comparison.actual.dag_id}` gets" if comparison.actual.has_other_dags else "the DAG makes"
        yield Finding(f"{subject} {counted(made, 'run')}, not {allowed[0]}")
        return
    for key in rule:
        if key in EXPECTATIONS:
            yield from EXPECTATIONS[key](rule[key], comparison)


def by_task(expected: Any) -> Json:
    """A bare list of tasks means "as in the solution" for each."""
    return expected if isinstance(expected, dict) else dict.fromkeys(expected, AS_SOLUTION)


def _each(expected: Any, comparison: Comparison) -> Iterator[tuple[int, str, Any]]:
    return ((run, task_id, wanted) for run in comparison.runs for task_id, wanted in by_task(expected).items())


def _states(expected: Any, comparison: Comparison) -> Iterator[Finding]:
    for run, task_id, wanted in _each(expected, comparison):
        allowed = comparison.allowed(wanted, run, lambda outcome, run: outcome.state(run, task_id))  # noqa: B023
        if (state := comparison.actual.state(run, task_id)) not in allowed:
            ended = "is left with no state" if state == "none" else f"ends `{state}`"
            yield Finding(f"`{task_id}` {ended}, not {wording.code(allowed, 'or')}", run, (task_id,))


def _run_state(expected: Any, comparison: Comparison) -> Iterator[Finding]:
    for run in comparison.runs:
        allowed = comparison.allowed(expected, run, Outcome.run_state)
        if (state := comparison.actual.run_state(run)) not in allowed:
            ended = "never ends" if state in ("queued", "running") else f"ends `{state}`"
            yield Finding(f"the run {ended}, where it should be {wording.code(allowed, 'or')}", run)


def _never_runs(expected: list[str], comparison: Comparison) -> Iterator[Finding]:
    for run, task_id, _ in _each(expected, comparison):
        if comparison.actual.ran(run, task_id):
            yield Finding(f"`{task_id}` still runs", run, (task_id,))


def _tries(expected: Any, comparison: Comparison) -> Iterator[Finding]:
    for run, task_id, wanted in _each(expected, comparison):
        allowed = comparison.allowed(wanted, run, lambda outcome, run: len(outcome.tries(run, task_id)))  # noqa: B023
        if (count := len(comparison.actual.tries(run, task_id))) not in allowed:
            tried = f"`{task_id}` is tried {counted(count, 'time')}"
            yield Finding(f"{tried}, not {wording.listed(map(str, allowed), 'or')}", run, (task_id,))


def _returns(expected: Any, comparison: Comparison) -> Iterator[Finding]:
    for run, task_id, wanted in _each(expected, comparison):
        allowed = [wanted]
        if wanted == AS_SOLUTION:
            allowed = comparison.allowed(wanted, run, lambda outcome, run: outcome.returned(run, task_id))  # noqa: B023
        if (returned := comparison.actual.returned(run, task_id)) not in allowed:
            state = comparison.actual.state(run, task_id)
            did = f"returns {wording.value(returned)}" if state == "success" else f"ends `{state}` and returns nothing"
            yield Finding(f"`{task_id}` {did}, where it should return {wording.value(allowed[0])}", run, (task_id,))


def _prints(expected: Json, comparison: Comparison) -> Iterator[Finding]:
    for run, task_id, text in _each(expected, comparison):
        if str(text) not in comparison.actual.printed(run, task_id):
            yield Finding(f"`{task_id}` does not print {wording.value(text)}", run, (task_id,))


def _never_prints(expected: Json, comparison: Comparison) -> Iterator[Finding]:
    for run, task_id, text in _each(expected, comparison):
        if str(text) in comparison.actual.printed(run, task_id):
            yield Finding(f"`{task_id}` prints {wording.value(text)}", run, (task_id,))


def _waits(expected: Json, comparison: Comparison) -> Iterator[Finding]:
    for run, task_id, earlier in _each(expected, comparison):
        for other in earlier:
            if comparison.actual.starts_before(run, task_id, other):
                yield Finding(f"`{task_id}` starts before `{other}` has finished", run, (task_id, other))


def _needs(expected: Json, comparison: Comparison) -> Iterator[Finding]:
    actual = comparison.actual
    for run, task_id, needed in _each(expected, comparison):
        if actual.ran(run, task_id) and any(actual.state(run, other) != "success" for other in needed):
            yield Finding(f"`{task_id}` still runs", run, (task_id,))
    yield from _waits(expected, comparison)


def _independent(expected: Json, comparison: Comparison) -> Iterator[Finding]:
    """Only a fault of a listed task counts, as one rule may speak of several tasks."""
    actual, usual = comparison.actual, comparison.without_faults()
    for run, task_id, others in _each(expected, comparison):
        if not {*others} & {*comparison.faulty} or run >= len(usual.runs):
            continue
        if (state := actual.state(run, task_id)) != (wanted := usual.state(run, task_id)):
            yield Finding(f"`{task_id}` ends `{state}`, not `{wanted}`", run, (task_id,))
        for late, early in zip(actual.tries(run, task_id)[:1], usual.tries(run, task_id), strict=False):
            if actual.is_usual and late.started_at - early.started_at >= NOTICEABLE_DELAY:
                yield Finding(f"`{task_id}` waits for it", run, (task_id,))


def _prints_like(expected: Json, comparison: Comparison) -> Iterator[Finding]:
    for run, task_id, pattern in _each(expected, comparison):
        actual, wanted = (
            Counter(match[0] for match in re.finditer(pattern, outcome.printed(run, task_id)))
            for outcome in (comparison.actual, comparison.solutions()[0])
        )
        for text in wanted - actual:
            yield Finding(f"`{task_id}` does not print {wording.value(text)}", run, (task_id,))
        for text in actual - wanted:
            yield Finding(f"`{task_id}` prints {wording.value(text)}{' too often' * (text in wanted)}", run, (task_id,))


def _dates(expected: list[str], comparison: Comparison) -> Iterator[Finding]:
    for run in comparison.runs:
        for field in expected:
            actual, wanted = (
                getattr(each.dates(run), field) for each in (comparison.actual, *comparison.solutions()[:1])
            )
            if actual != wanted:
                yield Finding(f"`{field}` is {wording.moment(actual)}, not {wording.moment(wanted)} (UTC)", run)


def _rows(expected: str | Json, comparison: Comparison) -> Iterator[Finding]:
    if isinstance(expected, str):
        expected = {"of": f"`{expected}`", "query": f'SELECT * FROM main."{expected}"'}
    subject, query = expected["of"], expected["query"]
    try:
        columns, actual = comparison.actual.rows(query)
    except Refusal as refusal:
        yield Finding(f"{subject} cannot be read ({refusal})")
        return
    if "are" in expected:
        allowed = [[tuple(row) for row in expected["are"]]]
    else:
        allowed = [solution.rows(query)[1] for solution in comparison.solutions()]
    if all(Counter(actual) != Counter(rows) for rows in allowed):
        wanted = allowed[0]
        tables = _table("Expected", columns, wanted, actual), _table("Yours", columns, actual, wanted)
        evidence = Rows(inputs=[], expected=tables[0], actual=tables[1])
        yield Finding(expected.get("says") or f"{subject} {_difference(actual, wanted)}", rows=evidence)


def _difference(actual: list[Row], wanted: list[Row]) -> str:
    if len(actual) != len(wanted):
        return f"holds {counted(len(actual), 'row')}, not {len(wanted)}"
    extra, missing = actual[unmatched(actual, wanted)[0]], wanted[unmatched(wanted, actual)[0]]
    if len(extra) == len(missing) == 1:
        return f"holds {wording.value(extra[0])}, not {wording.value(missing[0])}"
    return f"holds the row {wording.value(extra)} and lacks {wording.value(missing)}"


def _table(title: str, columns: list[str], rows: list[Row], other: list[Row]) -> Table:
    marked = [index for index in unmatched(rows, other) if index < MAX_ROWS_SHOWN]
    shown = [list(row) for row in rows[:MAX_ROWS_SHOWN]]
    return Table(title=title, columns=columns, rows=shown, marked=marked, omitted=len(rows) - len(shown))


EXPECTATIONS: dict[str, Callable[[Any, Comparison], Iterator[Finding]]] = {
    "states": _states,
    "run_state": _run_state,
    "never_runs": _never_runs,
    "waits": _waits,
    "needs": _needs,
    "independent": _independent,
    "tries": _tries,
    "returns": _returns,
    "prints": _prints,
    "never_prints": _never_prints,
    "prints_like": _prints_like,
    "rows": _rows,
    "dates": _dates,
}
