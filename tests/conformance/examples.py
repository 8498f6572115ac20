"""Loads Airflow's own example files with `dagschool what-if`. They are read from the installed package."""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

REQUIRED_SHARE = 0.95


def compare_examples(airflow):
    expected = airflow.ask("examples")
    command = [Path(sys.executable).with_name("dagschool"), "what-if", "--json", *expected]
    found = defaultdict(dict)
    for line in map(json.loads, subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout.splitlines()):
        found[line["file"]][line.get("dag_id")] = line.get("error") or sorted({t["task_id"] for t in line["tasks"]})
    wrong = [file for file in expected if found[file] != expected[file]]
    for file in wrong:
        print(f"DIFFERS {Path(file).name}\n    Airflow: {expected[file]}\n    Dagschool: {found[file]}")
    print(f"examples: {len(expected) - len(wrong)} of {len(expected)} files load with Airflow's task ids.", flush=True)
    return len(wrong) <= (1 - REQUIRED_SHARE) * len(expected)
