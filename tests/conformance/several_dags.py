"""Cases in which DAGs work together: those written under together/, and random ones."""

import ast
from itertools import zip_longest
from pathlib import Path
from random import Random

HEADER = """from datetime import UTC, datetime, timedelta

from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
from airflow.providers.standard.sensors.external_task import ExternalTaskSensor
from airflow.providers.standard.sensors.time_delta import TimeDeltaSensor
from airflow.sdk import DAG, Asset, task
from airflow.sdk.exceptions import AirflowSkipException

AGAIN = dict(retries=1, retry_delay=timedelta(seconds=1))
"""
ENDINGS = ["pass"] * 4 + ["raise ValueError", "raise AirflowSkipException", "assert ti.try_number > 1"]
CONDITIONS = ["{a}", "[{a}, {b}]", "{a} | {b}", "{a} & {b}", "({a} & {b}) | {c}", "{a} & ({b} | {c})"]
DAYS = ["2026-03-01T00:00:00+00:00", "2026-03-02T00:00:00+00:00"]


def written_cases():
    """Each file ends with its `STEPS`."""
    for path in sorted(Path(__file__).with_name("together").glob("*.py")):
        source = path.read_text()
        yield {"name": path.stem, "source": source, "steps": ast.literal_eval(source.partition("STEPS = ")[2])}


def random_case(seed):
    """Three producers, a consumer, a triggered DAG and a waiting one. A step makes one event at most, so none races."""
    rng, name = Random(seed), f"random_{seed}"
    producers = [f"{name}_{letter}" for letter in "abc"]
    consumer, child, waiter = (f"{name}_{role}" for role in ("consumer", "child", "waiter"))
    dags = [_dag(each, _work(rng, f"outlets=[Asset({each!r})]")) for each in producers]
    dags[0] += f"    done >> {_trigger(rng, child)}\n"
    assets = {key: f"Asset({each!r})" for key, each in zip("abc", rng.sample(producers, 3), strict=True)}
    schedule = rng.choice(CONDITIONS).format(**assets)
    dags.append(_dag(consumer, "    EmptyOperator(task_id='work')\n", schedule))
    nap = "    done >> TimeDeltaSensor(task_id='nap', delta=timedelta(seconds=1), deferrable=True)\n"
    dags.append(_dag(child, _work(rng) + nap * (rng.random() < 0.3)))
    dags.append(_dag(waiter, f"    {_sensor(rng, rng.choice(producers))} >> EmptyOperator(task_id='work')\n"))
    steps = [{"dag": each, "trigger": DAYS[0]} for each in rng.sample(producers, 3)]
    # Airflow's API refuses to mark a task with the state that it has.
    marked, other = rng.choice(producers), {"pass": "failed", "raise": "success"}
    marks = [state for word, state in other.items() if f"        {word}" in dags[producers.index(marked)]]
    later = [
        {"dag": rng.choice(producers), "trigger": DAYS[1]},
        {"dag": rng.choice(producers), "mark_run": rng.choice(["success", "failed"])},
        *({"dag": marked, "mark": {"work": state}} for state in marks),
    ]
    steps.append({"dag": rng.choice(producers), "clear": ["work"], "downstream": rng.random() < 0.7})
    steps += rng.sample(later, 2)
    if rng.random() < 0.5:
        first, second = sorted(rng.sample(range(len(steps) + 1), 2))
        steps.insert(second, {"dag": consumer, "paused": False})
        steps.insert(first, {"dag": consumer, "paused": True})
    steps.append({"dag": waiter, "trigger": rng.choice([*DAYS, DAYS[0]])})
    return {"name": name, "source": "\n".join([HEADER, *dags]), "steps": steps}


def _dag(dag_id, body, schedule=None):
    return f"with DAG({dag_id!r}, schedule={schedule}, start_date=datetime(2026, 1, 1, tzinfo=UTC)):\n{body}"


def _work(rng, *arguments):
    arguments = ", ".join([*arguments, *["**AGAIN"] * (rng.random() < 0.3)])
    return f"    @task({arguments})\n    def work(ti=None):\n        {rng.choice(ENDINGS)}\n    done = work()\n"


def _trigger(rng, dag_id):
    chances = {
        "trigger_run_id='fixed'": 0.4,
        "reset_dag_run=True": 0.3,
        "skip_when_already_exists=True": 0.2,
        "wait_for_completion=True": 0.6,
        "deferrable=True": 0.3,
        "trigger_rule='all_done'": 0.5,
        "**AGAIN": 0.3,
    }
    options = _draw(rng, chances)
    return f"TriggerDagRunOperator(task_id='start', trigger_dag_id={dag_id!r}, poke_interval=2, {options})"


def _sensor(rng, dag_id):
    # A deferred sensor's timeout runs before its first look, so it needs time to spare on a busy machine.
    mode = rng.choice(["timeout=3", "mode='reschedule', timeout=3", "deferrable=True, timeout=45"])
    chances = {
        "external_task_id='work'": 0.6,
        "failed_states=['failed']": 0.5,
        "execution_delta=timedelta(days=1)": 0.25,
        "soft_fail=True": 0.25,
    }
    options = _draw(rng, chances)
    return f"ExternalTaskSensor(task_id='wait', external_dag_id={dag_id!r}, poke_interval=2, {mode}, {options})"


def _draw(rng, chances):
    return ", ".join(option for option, chance in chances.items() if rng.random() < chance)


def every_run(cases):
    """It imports what it needs, as it also runs under Pyodide."""
    from dagschool.simulation import simulate
    from dagschool.simulation.view import result_view

    answers = []
    for case in cases:
        scenario = {key: case[key] for key in ("steps", "pools") if key in case}
        runs = simulate(case["source"], scenario).deployment.scheduler.runs
        answers.append(
            [
                {"dag_id": run.dag_id, "run_type": run.run_type, **result_view(run)}
                | {"logical_date": run.logical_date and run.logical_date.isoformat()}
                for run in sorted(runs, key=lambda run: run.dag_id)
            ]
        )
    return answers


def differences(real, simulated):
    """A logical date that Airflow read from the wall clock is not recorded, and so not compared."""
    for theirs, ours in zip_longest(real, simulated):
        if theirs and ours:
            tasks = sorted(ours["tasks"], key=lambda task: (task["task_id"], task["map_index"]))
            ours = {key: ours[key] for key in theirs} | {"tasks": tasks}
        if theirs != ours:
            yield f"Airflow {theirs}\n    we      {ours}"
