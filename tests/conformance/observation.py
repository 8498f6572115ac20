"""The one shape in which Airflow's results and Dagschool's are written down, so that they can be compared."""

import json
import re
from dataclasses import is_dataclass
from datetime import UTC
from math import isfinite


def instance_name(task_id, map_index):
    return task_id if map_index in (None, -1) else f"{task_id}[{map_index}]"


def split_name(name):
    match = re.fullmatch(r"(.*)\[(\d+)\]", name)
    return (match[1], int(match[2])) if match else (name, None)


def describe_run(state, dates, instances, xcom, tries, printed):
    """A sensor's pokes in reschedule mode share a try number, and count as one try."""
    run = {
        "state": str(state),
        "dates": [date and _stamp(date) for date in dates],
        "tasks": {name: f"{state or 'none'} {number}" for name, state, number in sorted(instances)},
        "times": {},
        "xcom": {f"{name} {key}": value for name, key, value in sorted(xcom, key=lambda row: row[:2])},
        "printed": {"the run": printed.splitlines()} if printed else {},
        "errors": {},
    }
    for one in sorted(tries, key=lambda one: (one["started_at"], one["name"])):
        label = f"{one['name']} #{one['number']}"
        run["times"].setdefault(label, [_stamp(one["started_at"]), None])[1] = _stamp(one["ended_at"])
        if one["printed"]:
            run["printed"].setdefault(label, []).extend(one["printed"].splitlines())
        if one["error"]:
            message = re.sub(r"/\S*airflow-home-\w+", "AIRFLOW_HOME", str(one["error"]))
            run["errors"][label] = f"{type(one['error']).__name__}: {message}"[:200]
    if decision := {key: value for key, value in run["xcom"].items() if key.endswith(" skipmixin_key")}:
        run["xcom"] |= {key: {how: sorted(ids) for how, ids in value.items()} for key, value in decision.items()}
    return run


def plain(value):
    """An XCom value as JSON that still tells its type."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, tuple | set | frozenset):
        return {f"<{type(value).__name__}>": plain(list(value) if isinstance(value, tuple) else sorted(value, key=str))}
    if value is None or isinstance(value, str | int) or (isinstance(value, float) and isfinite(value)):
        return value
    return f"<{type(value).__name__}>" if is_dataclass(value) else f"<{type(value).__name__} {value}>"


def tables(connection):
    """Each table's rows, in an order that does not depend on the order of writing."""
    names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name").fetchall()
    return {
        name: sorted(json.dumps(row, default=repr) for row in connection.execute(f'SELECT * FROM "{name}"'))
        for (name,) in names
    }


def _stamp(moment):
    return f"{moment.astimezone(UTC):%Y-%m-%d %H:%M:%S}"
