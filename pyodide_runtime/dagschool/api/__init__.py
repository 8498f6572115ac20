"""The functions that `import dagschool` offers. `docs/manual/python-api.md` is their manual.

Each `dag` is the path of a DAG file, its code, or in a notebook a DAG or a list of them. Bad input raises `Refusal`.
"""

from collections.abc import Mapping
from dataclasses import astuple, fields
from os import PathLike
from pathlib import Path
from typing import Any, Unpack, cast

from dagschool import service
from dagschool.api.exercises import Verdict
from dagschool.api.reports import Paths, Report, report_lines
from dagschool.api.results import Races, Result, Run
from dagschool.api.sources import Dag, load_source, project_of, simulate_source, source_of
from dagschool.api.tables import Rows, Table
from dagschool.catalogue import load_exercise, read_answer
from dagschool.errors import Refusal
from dagschool.protocol.scenario import Scenario
from dagschool.protocol.sql import SqlReply
from dagschool.schedules import RunDates
from dagschool.service.timeline import SETTINGS, of_simulation
from dagschool.simulation import find_races
from dagschool.simulation.scenario import instant
from dagschool.simulation.scheduled_runs import first_runs

__all__ = ["Races", "Report", "Result", "Rows", "Run", "Scenario", "Table", "Verdict"]
__all__ += ["check", "query", "races", "review", "rules", "run", "schedule", "timeline", "upgrade", "what_if"]

Variables = Mapping[str, str]

MAX_SCHEDULED = 10_000


def run(dag: Dag, /, **scenario: Unpack[Scenario]) -> Result:
    """Run a DAG's task code on the virtual clock. Without a scenario, this is its first scheduled run."""
    source = source_of(dag)
    return Result(source, simulate_source(source, scenario))


def what_if(dag: Dag, /, **scenario: Unpack[Scenario]) -> Result:
    """Propagate states and call no task code. What is not installed gets a stand-in, which `notes` names."""
    supposed: Scenario = {"what_if": True, "stand_ins": True}
    return run(dag, **supposed | scenario)


def races(dag: Dag, /, **scenario: Unpack[Scenario]) -> Races:
    """Find every result that finishing order can give. This runs the task code many times."""
    project = project_of(dag, "The search for races")
    found = find_races(project, scenario)
    return Races([Result(project, outcome) for outcome in found.outcomes], found.differing, found.complete)


def schedule(dag: Dag, /, count: int = 10, **scenario: Unpack[Scenario]) -> Table:
    """The dates of the first runs from `start_date`, in UTC. The scenario may pick a `dag`, or set how it loads."""
    if not isinstance(count, int) or not 1 <= count <= MAX_SCHEDULED:
        raise Refusal(f"`count` is a whole number from 1 to {MAX_SCHEDULED:,}, and not {count!r}.")
    dates = first_runs(load_source(source_of(dag), {"stand_ins": True, **scenario}).pick(scenario.get("dag")), count)
    return Table([field.name for field in fields(RunDates)], map(astuple, dates))


def review(*paths: str | PathLike[str], airflow2: bool | None = None, variables: Variables | None = None) -> Report:
    """Review files or whole DAGs folders, and call no task code. In a test: `assert report.ok, report`."""
    return Report(report_lines("review", _some(paths), {"airflow2": airflow2, "variables": variables or {}}))


def upgrade(*paths: str | PathLike[str], variables: Variables | None = None) -> Report:
    """Say what changes for each DAG from Airflow 2.11 to 3.4, and call no task code."""
    return Report(report_lines("upgrade", _some(paths), {"variables": variables or {}}))


def _some(paths: Paths) -> Paths:
    if not paths or not all(isinstance(path, str | PathLike) and "\n" not in str(path) for path in paths):
        raise Refusal("Give the path of a DAG file or of a DAGs folder, or several as separate arguments.")
    return paths


def timeline(result: Result | None = None, /, **settings: Any) -> Table:
    """What each run covers and when it works, in words: for a result's runs, or for the settings of a schedule."""
    if not isinstance(result, Result | None):
        raise Refusal("A timeline takes the result of `run` or `what_if`, or a schedule's settings as keywords.")
    known = ["timezone"] if result else list(SETTINGS)
    if unknown := [key for key in settings if key not in known]:
        raise Refusal(f"This timeline has no setting {unknown[0]!r}. It takes {', '.join(known)}.")
    view = of_simulation(result._simulation, **settings) if result else service.ask("timeline", settings)
    names = [date["name"] for date in view["runs"][0]["dates"]] if view["runs"] else []
    rows = [
        [
            each["run_type"],
            each["covers"],
            each["when"],
            *(date["utc"] and instant(date["utc"]) for date in each["dates"]),
        ]
        for each in view["runs"]
    ]
    return Table(["run_type", "covers", "when", *names], rows)


def rules(*parents: str) -> Table:
    """What each trigger rule makes of parents in these states."""
    verdicts = service.ask("rules", {"parents": parents})["verdicts"]
    return Table(["rule", "verdict", "why"], [(each["rule"], each["verdict"], each["why"]) for each in verdicts])


def query(sql: str, database: str | service.Json = "fixture") -> Rows:
    """Query a fresh copy of one of the course's databases."""
    return Rows(cast(SqlReply, service.ask("sql", {"query": sql, "database": database})))


def check(exercise: str, answer: Any) -> Verdict:
    """Grade an answer to an exercise. A `Path` stands for the file's contents, as `dagschool check` reads them."""
    found = load_exercise(exercise)
    return Verdict(found, read_answer(found, Path(answer)) if isinstance(answer, PathLike) else answer)
