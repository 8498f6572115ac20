"""Says which parts of a scenario a real Airflow will not repeat."""

from dagschool.download.setup import MAX_RUNS, own_runs
from dagschool.protocol.scenario import Scenario
from dagschool.simulation import Simulation

_ABOUT_TASKS = {
    "fail": "The simulated failure of {}. The real code runs.",
    "skip": "The simulated skip of {}. The real code runs.",
    "succeed": "The simulated success of {}. The real code runs.",
    "flaky": "The lost tries of {}.",
    "choose": "The simulated choice of {}. The real code decides.",
    "lengths": "The simulated number of mapped instances of {}.",
    "minutes": "The simulated duration of {}.",
}
_OTHERS = {
    "airflow2": "Airflow 2. The folder runs Airflow 3.",
    "what_if": "The page called no task code. Here it runs.",
    "order": "The order in which tasks finish.",
}
_STEPS = {
    "sql": "Changes to the data along the way. They are made before the first run, if their tables exist by then.",
    "clear": "Clearing tasks. You can do that in the UI.",
    "mark": "Marking tasks. You can do that in the UI.",
    "mark_run": "Marking runs. You can do that in the UI.",
    "paused": "Pausing and unpausing. You can do that in the UI.",
    "suppose": "Failures and settings that change along the way.",
    "deploy": "Later versions of the DAG file.",
    "reprocess": "A backfill's reprocessing of runs that exist.",
}


def left_behind(simulation: Simulation, scenario: Scenario) -> list[str]:
    given: dict[str, list[str]] = dict(scenario)  # type: ignore[arg-type]
    lost = [
        words.format(", ".join(f"`{name}`" for name in given[key]))
        for key, words in _ABOUT_TASKS.items()
        if given.get(key)
    ]
    lost += [words for key, words in _OTHERS.items() if given.get(key)]
    lost += [words for key, words in _STEPS.items() if any(key in step for step in scenario.get("steps", ()))]
    if (count := len(own_runs(simulation))) > MAX_RUNS:
        lost.append(f"All but the first {MAX_RUNS} of the {count} runs.")
    return lost
