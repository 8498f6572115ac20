"""A case is a DAG file and a scenario. The feature cases keep Airflow's answer beside them."""

import ast
import gzip
import json
from pathlib import Path
from typing import NamedTuple

FEATURES = Path(__file__).with_name("features")
RECORDED = Path(__file__).with_name("recorded")


class Case(NamedTuple):
    name: str
    source: str
    scenario: dict


def file_cases(path):
    """One case for each entry of the file's `SCENARIOS = {title: scenario}`, or else for its first run.

    A file with `VARIANTS = {title: ...}` is instead loaded once a title, which it gets as the Variable "variant".
    """
    source = path.read_text(encoding="utf-8-sig")
    return {
        title: Case(f"{path.parent.name}/{path.stem}: {title}", source, scenario)
        for title, scenario in (_scenarios(source) or {"first run": {}}).items()
    }


def feature_files():
    return sorted(FEATURES.glob("*/*.py"))


def feature_cases():
    for path in feature_files():
        yield from file_cases(path).values()


def recording(path):
    return json.loads(path.with_suffix(".json").read_text())


def save_recording(path, answers):
    path.with_suffix(".json").write_text(readable(answers) + "\n")


def recorded(name):
    """The rows of one of the larger, generated sets."""
    with gzip.open(RECORDED / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def save_recorded(name, rows):
    text = "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
    (RECORDED / f"{name}.jsonl.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def readable(value, indent=""):
    """JSON that keeps on one line whatever fits there."""
    line = json.dumps(value, ensure_ascii=False)
    if len(indent + line) <= 100 or not isinstance(value, dict | list):
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        items = [
            f"{inner}{json.dumps(key, ensure_ascii=False)}: {readable(item, inner)}" for key, item in value.items()
        ]
    else:
        items = [inner + readable(item, inner) for item in value]
    return line[0] + "\n" + ",\n".join(items) + f"\n{indent}{line[-1]}"


def _scenarios(source):
    try:
        statements = ast.parse(source).body
    except SyntaxError:
        return None
    for statement in statements:
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == "SCENARIOS":
            return ast.literal_eval(statement.value)
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == "VARIANTS":
            return {key.value: {"variables": {"variant": key.value}} for key in statement.value.keys}
    return None
