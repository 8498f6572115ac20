# /// script
# requires-python = ">=3.11,<3.15"
# dependencies = [
#     "apache-airflow==3.4.1",
#     "apache-airflow-providers-common-sql==3.2.1",
#     "apache-airflow-providers-sqlite==4.3.4",
#     "apache-airflow-providers-standard==1.23.0",
# ]
# ///
"""Starts an Airflow that lives in this folder and listens only on 127.0.0.1. See README.md."""

import fcntl
import json
import os
import secrets
import signal
import socket
import sqlite3
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import ProxyHandler, Request, build_opener

FOLDER = Path(__file__).resolve().parent
HOME = FOLDER / "airflow-home"
LOG = HOME / "services.log"
PASSWORDS = HOME / "passwords.json"
SETUP = json.loads((FOLDER / "setup.json").read_text("utf-8"))
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def environment(port: int) -> dict[str, str]:
    """Your own AIRFLOW variables are left out, so that no other Airflow's files or database are used."""
    settings = {
        "API__HOST": "127.0.0.1",
        "API__PORT": str(port),
        "API__BASE_URL": f"http://127.0.0.1:{port}",
        "CORE__DAGS_FOLDER": str(FOLDER / "dags"),
        "CORE__LOAD_EXAMPLES": "False",
        "CORE__PARALLELISM": "8",
        "CORE__SIMPLE_AUTH_MANAGER_PASSWORDS_FILE": str(PASSWORDS),
        "DATABASE__SQL_ALCHEMY_CONN": f"sqlite:///{HOME}/airflow.db?timeout=60",
    }
    own = {name: value for name, value in os.environ.items() if not name.startswith("AIRFLOW")}
    direct = ",".join(filter(None, ["127.0.0.1", own.get("no_proxy") or own.get("NO_PROXY")]))
    own |= {"AIRFLOW_HOME": str(HOME), "no_proxy": direct, "NO_PROXY": direct}
    return own | {f"AIRFLOW__{name}": value for name, value in settings.items()}


class Airflow:
    def __init__(self, stack: ExitStack) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url, self.environment, self.token = f"http://127.0.0.1:{port}", environment(port), ""
        self.stack, self.log = stack, stack.enter_context(LOG.open("w"))
        self.services: dict[str, subprocess.Popen[bytes]] = {}

    def launch(self, *command: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(
            [sys.executable, "-m", "airflow", *command],
            env=self.environment,
            cwd=FOLDER,
            stdout=self.log,
            stderr=self.log,
            start_new_session=True,
        )
        self.stack.callback(stop, process)
        return process

    def serve(self, name: str, *options: str) -> None:
        self.services[name] = self.launch(name, *options)

    def call(self, method: str, path: str, body: object = None) -> Any:
        headers = {"Content-Type": "application/json"} | ({"Authorization": self.token} if self.token else {})
        request = Request(self.url + path, json.dumps(body).encode() if body else None, headers, method=method)
        with build_opener(ProxyHandler({})).open(request) as response:
            return json.load(response)

    def log_in(self, password: str) -> bool:
        with suppress(URLError, ConnectionError):  # The API server is still starting.
            reply = self.call("POST", "/auth/token", {"username": "admin", "password": password})
            self.token = f"Bearer {reply['access_token']}"
        return bool(self.token)

    def wait_until(self, condition: Callable[..., object], *arguments: object) -> None:
        while not condition(*arguments):
            for name, process in self.services.items():
                if process.poll() is not None:
                    sys.exit(f"Airflow's {name} stopped. See {LOG}")
            time.sleep(2)

    def has_dags(self) -> bool:
        for error in self.call("GET", "/api/v2/importErrors")["import_errors"]:
            sys.exit(f"Airflow cannot import {error['filename']}:\n{error['stack_trace']}")
        return bool(self.call("GET", "/api/v2/dags")["total_entries"])

    def is_idle(self) -> bool:
        return not self.call("GET", "/api/v2/dags/~/dagRuns?state=queued&state=running")["dag_runs"]

    def can_backfill(self, dag_id: str) -> bool:
        return all(each["completed_at"] for each in self.call("GET", f"/api/v2/backfills?dag_id={dag_id}")["backfills"])


def stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(10)
    with suppress(ProcessLookupError, PermissionError):  # Its workers, if any are left.
        os.killpg(process.pid, signal.SIGKILL)


def create_files() -> None:
    if not PASSWORDS.exists():
        PASSWORDS.write_text(json.dumps({"admin": secrets.token_hex(8)}))
    if not (FOLDER / "warehouse.db").exists():
        with closing(sqlite3.connect(FOLDER / "warehouse.db")) as warehouse:
            warehouse.executescript((FOLDER / "warehouse.sql").read_text("utf-8"))


def create_settings(airflow: Airflow) -> None:
    for kind in ("connections", "variables", "pools"):
        if entities := SETUP[kind]:
            action = {"action": "create", "entities": entities, "action_on_existence": "overwrite"}
            if errors := airflow.call("PATCH", f"/api/v2/{kind}", {"actions": [action]})["create"]["errors"]:
                sys.exit(f"Airflow refused the {kind} in setup.json: {errors}")


def create_runs(airflow: Airflow) -> None:
    for dag_id in SETUP["unpause"]:
        airflow.call("PATCH", f"/api/v2/dags/{dag_id}?update_mask=is_paused", {"is_paused": False})
    for run in SETUP["runs"]:
        if run["after_earlier_runs"]:
            airflow.wait_until(airflow.is_idle)
        if "backfill" in run:
            airflow.wait_until(airflow.can_backfill, run["dag_id"])
            airflow.call("POST", "/api/v2/backfills", run["backfill"])
        else:
            airflow.call("POST", f"/api/v2/dags/{run['dag_id']}/dagRuns", run["trigger"])
        print(f"Created a run of {run['dag_id']}.", flush=True)
    airflow.wait_until(airflow.is_idle)
    print("The runs from the page have ended.", flush=True)


def main(stack: ExitStack) -> None:
    HOME.mkdir(mode=0o700, exist_ok=True)
    try:
        fcntl.flock(stack.enter_context((HOME / "lock").open("w")), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit("This folder's Airflow is running already, in another terminal.")
    print("Starting Airflow. This can take a few minutes the first time.", flush=True)
    create_files()
    airflow, password = Airflow(stack), json.loads(PASSWORDS.read_text())["admin"]
    if airflow.launch("db", "migrate").wait():
        sys.exit(f"Airflow could not create its database. See {LOG}")
    airflow.serve("api-server")
    airflow.wait_until(airflow.log_in, password)
    if is_new := not airflow.call("GET", "/api/v2/dags/~/dagRuns")["dag_runs"]:
        create_settings(airflow)
    airflow.serve("dag-processor")
    # Without this option, each of the two would serve task logs on every network interface.
    airflow.serve("scheduler", "--skip-serve-logs")
    airflow.serve("triggerer", "--skip-serve-logs")
    print(f"Open {airflow.url} and log in as admin, with the password {password}", flush=True)
    print("Press Ctrl+C to stop.", flush=True)
    if is_new:
        airflow.wait_until(airflow.has_dags)
        create_runs(airflow)
    airflow.wait_until(lambda: False)


if __name__ == "__main__":
    for each in STOP_SIGNALS:
        signal.signal(each, signal.default_int_handler)
    with ExitStack() as running:
        try:
            main(running)
        except HTTPError as refusal:
            sys.exit(f"Airflow refused {refusal.url}: {refusal.read().decode()}")
        except KeyboardInterrupt:
            for each in STOP_SIGNALS:  # A second one would leave services running.
                signal.signal(each, signal.SIG_IGN)
            print("Stopping Airflow.", flush=True)
