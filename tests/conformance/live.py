"""A live Airflow on 127.0.0.1, with its API server, scheduler and triggerer, that takes steps through the REST API.

Cases share it, so their DAG ids and asset names must differ.
"""

import json
import socket
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import quote
from urllib.request import ProxyHandler, Request, build_opener

from tests.conformance.real import ENVIRONMENT, new_home, variables

PATIENCE = 600  # seconds, for a step
QUIET_HEARTBEATS = 4  # the scheduler beats at most once a pass, so whole passes lie between these
CASES_AT_ONCE = 6

# Each gives a row for each thing to watch, whose first column says whether it is still moving.
RUNS = """SELECT state IN ('queued', 'running') AND NOT is_paused OR EXISTS (
    SELECT 1 FROM task_instance AS ti
    WHERE (ti.dag_id, ti.run_id) = (dag_run.dag_id, dag_run.run_id) AND ti.state IN ('queued', 'running', 'deferred')
    ), state FROM dag_run JOIN dag USING (dag_id)"""
TASKS = """SELECT state IN ('scheduled', 'queued', 'up_for_retry') OR state = 'running' AND task_id != 'gate', state
    FROM task_instance JOIN dag USING (dag_id)"""


def play_live(cases):
    """Each case with the `runs` that Airflow made, in order, or with why it is `unplayable`."""
    with ExitStack() as stack:
        home = Path(stack.enter_context(new_home()))
        (home / "dags").mkdir()
        for case in cases:
            (home / "dags" / f"{case['name']}.py").write_text(case["source"])
        airflow = LiveAirflow(home)
        airflow.start(stack)
        yield from stack.enter_context(ThreadPoolExecutor(CASES_AT_ONCE)).map(airflow.play, cases)


class LiveAirflow:
    def __init__(self, home):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._home, self._url, self._token = home, f"http://127.0.0.1:{self._port}", ""
        self._started = datetime.now(UTC)

    def start(self, stack):
        log, program = stack.enter_context((self._home / "services.log").open("w")), ENVIRONMENT / "bin/airflow"
        options = {"env": self._variables(), "cwd": self._home, "stdout": log, "stderr": log}
        subprocess.run([program, "dags", "reserialize"], check=True, **options)
        if errors := self._select("SELECT filename, stacktrace FROM import_error"):
            raise ImportError(errors)
        for command in ["api-server"], ["scheduler", "--skip-serve-logs"], ["triggerer", "--skip-serve-logs"]:
            stack.callback(stack.enter_context(subprocess.Popen([program, *command], **options)).terminate)
        deadline = time.monotonic() + PATIENCE
        while not self._token or len(self._select("SELECT id FROM job WHERE state = 'running'")) < 2:
            if time.monotonic() > deadline:
                raise TimeoutError("Airflow did not start")
            time.sleep(1)
            with suppress(OSError):
                self._token = self._call("GET", "/auth/token")["access_token"]

    def play(self, case):
        """A step with `at` is taken in mid-run, once each task that has started is deferred or is named `gate`."""
        file = f"{case['name']}.py"
        dag_ids = sorted(
            dag_id for (dag_id,) in self._select("SELECT dag_id FROM dag WHERE relative_fileloc = ?", file)
        )
        try:
            for name, slots in case.get("pools", {}).items():
                self._call("POST", "/api/v2/pools", {"name": name, "slots": slots})
            for number, step in enumerate(case["steps"]):
                if number and not step.get("together"):
                    self._wait_until_still(TASKS if "at" in step else RUNS, file)
                self._take(step)
            self._wait_until_still(RUNS, file)
            return case | {"runs": [self._describe(run) for dag_id in dag_ids for run in self._runs(dag_id)]}
        except OSError as error:
            return case | {"unplayable": repr(error)}

    def _variables(self):
        """Airflow's defaults, but for where it listens, how often it looks, and that DAGs start unpaused."""
        settings = {
            "API__HOST": "127.0.0.1",
            "API__PORT": str(self._port),
            "API__BASE_URL": self._url,
            "CORE__DAGS_ARE_PAUSED_AT_CREATION": "False",
            "CORE__PARALLELISM": "12",
            "CORE__SIMPLE_AUTH_MANAGER_ALL_ADMINS": "True",
            "DATABASE__SQL_ALCHEMY_CONN": f"sqlite:///{self._home}/airflow.db?timeout=60",
            "SCHEDULER__SCHEDULER_HEARTBEAT_SEC": "1",
            "SCHEDULER__TRIGGER_TIMEOUT_CHECK_INTERVAL": "2",
        }
        own = {name: value for name, value in variables(self._home).items() if not name.lower().endswith("_proxy")}
        return own | {f"AIRFLOW__{name}": value for name, value in settings.items()}

    def _call(self, method, path, body=None):
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self._token}"} if self._token else {}
        request = Request(self._url + path, json.dumps(body).encode() if body else None, headers, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)

    def _select(self, query, *values):
        with closing(sqlite3.connect(f"file:{self._home}/airflow.db?mode=ro", uri=True, timeout=60)) as database:
            return database.execute(query, values).fetchall()

    def _runs(self, dag_id):
        return self._call("GET", f"/api/v2/dags/{dag_id}/dagRuns?order_by=id")["dag_runs"]

    def _take(self, step):
        dag = f"/api/v2/dags/{step['dag']}"
        if "trigger" in step:
            self._call("POST", f"{dag}/dagRuns", {"logical_date": step["trigger"], "conf": step.get("conf", {})})
        elif "paused" in step:
            self._call("PATCH", f"{dag}?update_mask=is_paused", {"is_paused": step["paused"]})
        else:
            for run in self._runs(step["dag"]):
                if "clear" in step:
                    body = {"task_ids": step["clear"], "include_downstream": step.get("downstream", False)}
                    options = {"dag_run_id": run["dag_run_id"], "dry_run": False, "only_failed": False}
                    self._call("POST", f"{dag}/clearTaskInstances", body | options)
                elif "mark_run" in step:
                    self._call("PATCH", _path(run), {"state": step["mark_run"]})
                for task_id, state in step.get("mark", {}).items():
                    self._call("PATCH", f"{_path(run)}/taskInstances/{task_id}", {"new_state": state})

    def _wait_until_still(self, query, file):
        beats, previous, deadline = set(), None, time.monotonic() + PATIENCE
        while len(beats) < QUIET_HEARTBEATS:
            if time.monotonic() > deadline:
                raise TimeoutError(f"{file} did not come to rest")
            time.sleep(0.5)
            rows = self._select(f"{query} WHERE relative_fileloc = ?", file)
            if any(row[0] for row in rows) or rows != previous:
                beats, previous = set(), rows
            beats.update(*self._select("SELECT latest_heartbeat FROM job WHERE job_type = 'SchedulerJob'"))

    def _describe(self, run):
        date = run["logical_date"] and datetime.fromisoformat(run["logical_date"])
        from_wall_clock = date and date >= self._started
        instances = self._call("GET", f"{_path(run)}/taskInstances")["task_instances"]
        tasks = [{key: each[key] for key in ("task_id", "map_index", "state", "try_number")} for each in instances]
        return {
            "dag_id": run["dag_id"],
            "run_type": run["run_type"],
            **({} if from_wall_clock else {"logical_date": date and date.isoformat()}),
            "run_state": run["state"],
            "tasks": sorted(tasks, key=lambda task: (task["task_id"], task["map_index"])),
        }


def _path(run):
    return f"/api/v2/dags/{run['dag_id']}/dagRuns/{quote(run['dag_run_id'])}"
