"""What Dagschool makes of a case, in the shape of observation.py, and how that differs from Airflow's answer."""

from datetime import datetime

from dagschool.errors import Refusal
from dagschool.simulation import simulate
from tests.conformance.causes import same_cause
from tests.conformance.observation import describe_run, instance_name, plain, tables

MAX_SHOWN = 300


def simulated(case):
    try:
        simulation = simulate(case.source, case.scenario)
    except Refusal as refusal:
        return {"refused": str(refusal)}
    answer = from_view(simulation.view())
    if case.scenario.get("what_if"):  # no code ran, so there are no values to compare
        return answer
    for run in simulation.runs:
        values = [
            (instance_name(task_id, index), key, plain(value))
            for task_id, by_index in simulation.xcom(run).items()
            for index, by_key in by_index.items()
            for key, value in by_key.items()
        ]
        answer["runs"][run.run_id]["xcom"] = describe_run("", [], [], values, [], "")["xcom"]
    return answer | {"warehouse": tables(simulation.warehouse)}


def from_view(view):
    """All that the page gets to see, which is everything but XCom and the warehouse."""
    runs = {}
    for run in view["runs"]:
        dates = [run[key] for key in ("logical_date", "data_interval_start", "data_interval_end")]
        runs[run["run_id"]] = describe_run(
            state=run["run_state"],
            dates=[date and datetime.fromisoformat(date) for date in dates],
            instances=[(_name(task), task["state"], task["try_number"]) for task in run["tasks"]],
            xcom=[],
            tries=[
                {
                    "name": _name(one),
                    "number": one["try_number"],
                    "started_at": datetime.fromisoformat(one["started_at"]),
                    "ended_at": datetime.fromisoformat(one["ended_at"]),
                    "printed": one["log"],
                    "error": None,
                }
                for one in run["tries"]
            ],
            printed="\n".join(one["log"] for one in run["tries"]),
        )
        del runs[run["run_id"]]["xcom"]
    return {
        "parents": {task["task_id"]: sorted(task["parents"]) for task in view["tasks"]},
        "runs": runs,
    }


def differences(airflow, ours):
    """One line for each thing that differs. A refusal may be worded differently, but must name the same cause."""
    if "refused" in airflow or "refused" in ours:
        if ("refused" in airflow) != ("refused" in ours):
            yield f"refusal: Airflow {airflow.get('refused', 'accepts it')!r}, we {ours.get('refused', 'accept it')!r}"
        elif not same_cause(airflow["refused"], ours["refused"]):
            yield f"cause of the refusal: Airflow {airflow['refused']!r}, we {ours['refused']!r}"
        return
    yield from _by_key("parents of", airflow["parents"], ours["parents"])
    yield from _by_key("run", dict.fromkeys(airflow["runs"], "made"), dict.fromkeys(ours["runs"], "made"))
    for run_id in sorted(airflow["runs"].keys() & ours["runs"].keys()):
        where = f"{run_id}: " * (len(airflow["runs"]) > 1)
        yield from (where + line for line in _of_run(airflow["runs"][run_id], ours["runs"][run_id]))
    if "warehouse" in ours:
        yield from _by_key("table", airflow["warehouse"], ours["warehouse"])


def _of_run(airflow, ours):
    yield from _by_key("run's", *({key: run[key] for key in ("state", "dates")} for run in (airflow, ours)))
    for line in _by_key("task", airflow["tasks"], ours["tasks"]):
        yield line + "".join(f" ({error})" for label, error in airflow["errors"].items() if f" {label[:-3]}:" in line)
    if airflow["tasks"] == ours["tasks"] and airflow["times"] is not None:
        yield from _by_key("times of", airflow["times"], ours["times"])
    if "xcom" in ours:
        # A branch's stored decision shows in the states, and a supposed one is never stored.
        values = ({key: v for key, v in run["xcom"].items() if "skipmixin" not in key} for run in (airflow, ours))
        yield from _by_key("XCom", *values)
    for label, lines in airflow["printed"].items():
        # Our log has more in it than prints, so Airflow's lines need only be there in the same order.
        rest = iter(log := ours["printed"].get(label, []))
        if missing := [line for line in lines if line not in log] or [line for line in lines if line not in rest]:
            yield f"{label} printed {missing!r} on Airflow, and our log has {[x for x in log if x not in lines]!r}"


def _by_key(kind, airflow, ours):
    for key in airflow | ours:
        if airflow.get(key) != ours.get(key):
            yield f"{kind} {key}: Airflow {airflow.get(key)!r}"[:MAX_SHOWN] + f", we {ours.get(key)!r}"[:MAX_SHOWN]


def _name(instance):
    return instance_name(instance["task_id"], instance["map_index"])
