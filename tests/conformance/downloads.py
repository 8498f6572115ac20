"""Unpacks downloads, follows the commands in their READMEs, and compares what real Airflow does with the page."""

import io
import json
import os
import re
import signal
import sqlite3
import subprocess
import tempfile
import time
from base64 import b64decode
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from dagschool import service
from dagschool.catalogue import load_exercise
from dagschool.simulation import simulate
from dagschool_tools.pages.course import lessons
from tests.conformance.real import ENVIRONMENT, ROOT, install

PATIENCE = 900  # seconds
MAX_COMMANDS = 3
TOOLS = ROOT / ".venv/bin"
ENDED = "The runs from the page have ended."
LISTENING = """import json, psutil, sys
sockets = [each for process in psutil.Process(int(sys.argv[1])).children(True) for each in process.net_connections()]
print(json.dumps(sorted({each.laddr.ip for each in sockets if each.status == "LISTEN"})))"""
# Airflow 3.4 stores a map index as `region_index`.
STATES = """SELECT dag_id, dag_run.state, task_id, region_index, task_instance.state
    FROM dag_run JOIN task_instance USING (dag_id, run_id) WHERE dag_run.id = ?"""


class Started(NamedTuple):
    folder: Path
    url: str
    password: str
    pid: int


def capstone():
    exercise = load_exercise("capstone-month")
    return {"source": exercise.solution, "scenario": exercise.check["scenario"]}


def cell(lesson_id, name):
    return next(each for each in lessons() if each.id == lesson_id).document.named(name).dag_request


def reader_variables():
    return os.environ | {"PATH": f"{TOOLS}{os.pathsep}{os.environ['PATH']}"}  # for uv


@contextmanager
def follow_readme(request):
    """Gives Airflow once the page's runs have ended. The reader has an Airflow of their own, which must stay empty."""
    reply = service.ask("download", request)
    with tempfile.TemporaryDirectory(prefix="my downloads ") as name:
        place = Path(name)
        ZipFile(io.BytesIO(b64decode(reply["zip"]))).extractall(place)
        folder, output = place / reply["name"], place / "output"
        (commands,) = re.findall(r"```sh\n(.*?)```", (folder / "README.md").read_text(), re.DOTALL)
        assert len(commands.splitlines()) <= MAX_COMMANDS
        (theirs := place / "home/airflow").mkdir(parents=True)
        variables = reader_variables() | {
            "UV_CACHE_DIR": subprocess.check_output([TOOLS / "uv", "cache", "dir"], text=True).strip(),
            "HOME": str(theirs.parent),
            "AIRFLOW_HOME": str(theirs),
            "AIRFLOW__DATABASE__SQL_ALCHEMY_CONN": f"sqlite:///{theirs}/airflow.db",
        }
        with output.open("w") as log:
            # With a trap, the shell waits for its command after Ctrl+C, as a terminal's does.
            script = ["sh", "-ec", f"trap : INT\n{commands}"]
            shell = subprocess.Popen(script, cwd=place, env=variables, stdout=log, stderr=log, start_new_session=True)
        try:
            deadline = time.monotonic() + PATIENCE
            while ENDED not in (printed := output.read_text()):
                if shell.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"The runs of {folder.name} did not end. It printed:\n{printed}")
                time.sleep(1)
            yield Started(folder, *re.search(r"Open (\S+) .* password (\w+)", printed).groups(), shell.pid)
        finally:
            if shell.poll() is None:
                os.killpg(shell.pid, signal.SIGINT)
                shell.wait()
        assert not list(theirs.iterdir()), "The download wrote to the reader's own Airflow."


def compare_downloads(_):
    install()
    requests = {
        "the capstone": capstone(),
        "a cell with a Variable, a pool and a backfill": cell("real-airflow/run-it-on-your-machine", "stock"),
    }
    differing = 0
    for name, request in requests.items():
        with follow_readme(request) as started:
            lines = list(differences(started, simulate(**request)))
        differing += bool(lines)
        print(f"DIFFERS {name}" if lines else f"{name} agrees", *lines, sep="\n    ", flush=True)
    print(f"Downloads: {len(requests) - differing} agree, {differing} differ.", flush=True)
    return not differing


def differences(started, simulation):
    addresses = json.loads(subprocess.check_output([ENVIRONMENT / "bin/python", "-c", LISTENING, str(started.pid)]))
    if addresses != ["127.0.0.1"]:
        yield f"It listens on {addresses}."
    if (real := _real_states(started.folder)) != (ours := _page_states(simulation)):
        yield from (f"Airflow {real}", f"we      {ours}")
    with closing(sqlite3.connect(started.folder / "warehouse.db")) as warehouse:
        if (real := sorted(warehouse.iterdump())) != (ours := sorted(simulation.warehouse.iterdump())):
            yield f"The warehouses differ: {sorted({*real} ^ {*ours}) or 'in duplicates'}"


def _real_states(folder):
    with closing(sqlite3.connect(folder / "airflow-home/airflow.db", timeout=60)) as database:
        runs = database.execute("SELECT id FROM dag_run ORDER BY dag_id, logical_date, id").fetchall()
        return [set(database.execute(STATES, run)) for run in runs]


def _page_states(simulation):
    view = simulation.view()
    return [
        {(dag["dag_id"], run["run_state"], each["task_id"], each["map_index"], each["state"]) for each in run["tasks"]}
        for dag in sorted([view, *view.get("others", ())], key=lambda each: each["dag_id"])
        for run in sorted(dag["runs"], key=lambda each: each["logical_date"] or "")
    ]
