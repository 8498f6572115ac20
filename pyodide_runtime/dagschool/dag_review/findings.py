"""Puts what a review finds into words."""

from datetime import datetime
from typing import cast

from dagschool.dag_review.choices import Choices
from dagschool.engine.explain import explain, names
from dagschool.engine.states import FAILED_STATES, RunState, State
from dagschool.errors import Location
from dagschool.loading import LoadedDag
from dagschool.protocol.review import Finding, FindingKind, FindingReplay
from dagschool.protocol.scenario import Scenario
from dagschool.schedules import RunDates
from dagschool.schedules.formatting import interval_timetable, utc_text
from dagschool.simulation import Simulation

MAX_REPLAYS = 4
LESSONS: dict[FindingKind, str] = {
    "skipped_join": "lessons/branching/branches-skips-and-the-join/",
    "never_runs": "lessons/branching/trigger-rules-and-races/",
    "green_failure": "lessons/task-states/the-green-run-that-failed/",
    "race": "lessons/branching/trigger-rules-and-races/#when-order-decides",
    "moving_start_date": "lessons/data-intervals/catchup-and-depends-on-past/",
    "zero_width_interval": "lessons/data-intervals/two-timetables/",
}
_ADD_A_LEAF = "Add a last task with the default rule, such as an `EmptyOperator`, directly downstream of `{}`."
_JOIN_RULE = 'trigger_rule="none_failed_min_one_success"'


def skipped_join(task_id: str, shown: list[tuple[Simulation, str]], always: bool) -> Finding:
    (path, branch), *_ = shown
    followed = path.scenario["choose"][branch]
    if task_id in followed:
        message = f"`{task_id}` is skipped although `{branch}` chooses it."
    elif always:
        message = f"`{task_id}` is skipped whichever path `{branch}` follows."
    else:
        message = f"`{task_id}` is skipped when `{branch}` follows {names(followed)}, although that path leads to it."
    why = f"{_why(path, task_id)} No task fails, so nothing reports it."
    replays = {f"`{each}` follows {names(one.scenario['choose'][each])}": one for one, each in shown}
    return _of_task("skipped_join", task_id, message, why, f"Give `{task_id}` `{_JOIN_RULE}`.", replays)


def never_runs(usual: Simulation, task_id: str, choices: Choices) -> Finding:
    task, run = usual.graph.tasks[task_id], usual.runs[0]
    why = f"When nothing fails: {_why(usual, task_id)} No mix of failures, skips and branch choices lets it run."
    fix = f"Change its trigger rule, which is `{task.trigger_rule}`, or its dependencies."
    if branch := next(iter(run.skipped_by.get((task_id, -1), ())), None):
        why, fix = f"`{branch}` never returns its id.", f'Have `{branch}` return `"{task_id}"` when it should run.'
        if unknown := choices.unknown_ids.get(branch):
            why += f" It can return {names(unknown)}, which is no task's id, and then it fails."
    elif task.trigger_rule == "all_success":
        fix = f"If one upstream task is enough, give it `{_JOIN_RULE}`."
    return _of_task("never_runs", task_id, f"`{task_id}` can never run.", why, fix, {"When nothing fails": usual})


def green_failure(trial: Simulation, failed: str, stop: str) -> Finding:
    graph, run = trial.graph, trial.runs[0]
    broken = {task_id for task_id in graph.tasks if run.state_of(task_id) in FAILED_STATES}
    hiding = [t for t in graph.tasks.values() if t.task_id not in broken and not broken.isdisjoint(t.parents)]
    task = next((each for each in hiding if each.task_id == stop), hiding[0] if hiding else graph.tasks[stop])
    name = f"`{task.task_id}`"
    fix = _ADD_A_LEAF.format(failed)
    if task.is_teardown:
        why = f"{name} is a teardown with `on_failure_fail_dagrun=True`, which makes it the leaf, and it succeeds."
    elif run.state_of(task.task_id) is State.SUCCESS:
        why = f"{name} has the trigger rule `{task.trigger_rule}`, so it runs all the same."
        if task.trigger_rule == "all_done" and not task.children:
            fix = f"If {name} cleans up, mark it with `.as_teardown()`. If not, a{fix[1:]}"
    else:
        why = f"{name} ends {run.state_of(task.task_id)}: {_why(trial, task.task_id)}"
    why += " So no leaf task fails, and a DAG run takes its state from its leaves."
    message = f"The DAG run succeeds when `{failed}` fails."
    return _of_task("green_failure", task.task_id, message, why, fix, {f"`{failed}` fails": trial})


def race(one: Simulation, other: Simulation, failed: str, racing: set[str]) -> Finding:
    green, red = sorted((one, other), key=lambda each: each.runs[0].state is not RunState.SUCCESS)
    differing = [each for each in one.graph.tasks if green.runs[0].state_of(each) != red.runs[0].state_of(each)]
    task_id = next((each for each in differing if each in racing), differing[0])
    message = f"When `{failed}` fails, timing decides whether the DAG run fails."
    why = " ".join(
        f"{start} `{task_id}` ends {each.runs[0].state_of(task_id)}: {_why(each, task_id)}"
        for start, each in (("In one order,", green), ("In another,", red))
    )
    fix = _ADD_A_LEAF.format(failed)
    return _of_task("race", task_id, message, why, fix, {"The run succeeds": green, "The run fails": red})


def moving_start_date(
    loaded: LoadedDag, now: tuple[datetime, datetime], later: tuple[datetime, datetime], never_starts: bool
) -> Finding:
    effect = "no run is ever scheduled" if never_starts else "a run that is missed can drop out of the schedule"
    why = "Airflow imports the file again and again. " + " ".join(
        f"Imported at {utc_text(imported)}, it starts at {utc_text(start)}." for imported, start in (now, later)
    )
    message = f"The `start_date` moves with the clock, so {effect}."
    fix = "Give a fixed `start_date`, such as `datetime(2026, 3, 1)`, and set `catchup` as you need it."
    replays = [_replay("Unpaused for a week", loaded, {"steps": [{"at": "2026-03-13", "unpause_until": "2026-03-20"}]})]
    return _finding("moving_start_date", None, loaded.dag.location, message, why, fix, replays)


def zero_width_interval(loaded: LoadedDag, task_ids: list[str], dates: RunDates) -> Finding:
    message = f"{names(task_ids)} read{'s' * (len(task_ids) == 1)} both ends of a data interval that has no width."
    why = (
        f"With Airflow 3's default settings, `data_interval_start` and `data_interval_end` are the same moment: "
        f"{utc_text(dates.run_after)} in the first run. A filter between them finds no rows."
    )
    edit = interval_timetable(loaded.schedule.timetable)
    fix = f"Write `schedule={edit['value']}`." if edit else "Give the timetable an `interval`."
    location, replays = loaded.graph.tasks[task_ids[0]].location, [_replay("The first run", loaded, {})]
    return _finding("zero_width_interval", task_ids[0], location, message, why, fix, replays)


def _of_task(
    kind: FindingKind, task_id: str, message: str, why: str, fix: str, played: dict[str, Simulation]
) -> Finding:
    replays = [_replay(label, each.loaded, dict(each.scenario)) for label, each in played.items()][:MAX_REPLAYS]
    location = next(iter(played.values())).graph.tasks[task_id].location
    return _finding(kind, task_id, location, message, why, fix, replays)


def _finding(
    kind: FindingKind,
    task_id: str | None,
    location: Location,
    message: str,
    why: str,
    fix: str,
    replays: list[FindingReplay],
) -> Finding:
    return Finding(
        kind=kind,
        task_id=task_id,
        file=location.file,
        line=location.line,
        message=message,
        why=why,
        fix=fix,
        lesson=LESSONS[kind],
        replays=replays,
    )


def _replay(label: str, loaded: LoadedDag, scenario: dict[str, object]) -> FindingReplay:
    base = {"dag": loaded.dag_id, "what_if": True, "stand_ins": True, "airflow2": loaded.version.major == 2}
    return {"label": label, "scenario": cast(Scenario, base | scenario)}


def _why(outcome: Simulation, task_id: str) -> str:
    reasons = [each.why for each in explain(outcome.runs[0]) if each.event.task_id == task_id]
    return reasons[-1] if reasons else "The scheduler never decides about it."
