"""Installs each pinned Airflow in an environment of its own, and asks it questions."""

import fcntl
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import LifoQueue

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
ENVIRONMENT = ROOT / ".venv" / "airflow"
ENVIRONMENT_2 = ROOT / ".venv" / "airflow2"
ANSWERS = ENVIRONMENT / "answers"


def _requirements(environment):
    return HERE / f"{environment.name}-requirements.txt"


def install(environment=ENVIRONMENT):
    """Does nothing if the environment already matches the lock file."""
    environment.parent.mkdir(exist_ok=True)
    requirements = _requirements(environment)
    installed = environment / requirements.name
    with environment.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if installed.exists() and installed.read_text() == requirements.read_text():
            return
        print("Installing Airflow in", environment.relative_to(ROOT), file=sys.stderr)
        uv = shutil.which("uv", path=f"{ROOT / '.venv/bin'}{os.pathsep}{os.environ['PATH']}") or "uv"
        subprocess.run([uv, "venv", "-q", "--clear", "--python", sys.executable, environment], check=True)
        subprocess.run([uv, "pip", "sync", "-q", "--python", environment / "bin/python", requirements], check=True)
        with tempfile.TemporaryDirectory() as home:
            migrate = [environment / "bin/airflow", "db", "migrate"]
            subprocess.run(migrate, env=variables(home), check=True, stdout=subprocess.DEVNULL)
            shutil.copy(Path(home, "airflow.db"), environment / "blank.db")
        shutil.copy(requirements, installed)


def variables(home):
    """Airflow's default configuration, whatever the caller's own may be."""
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith(("AIRFLOW", "PYTHON"))},
        "AIRFLOW_HOME": str(home),
        "AIRFLOW__CORE__LOAD_EXAMPLES": "False",
        "AIRFLOW__LOGGING__LOGGING_LEVEL": "CRITICAL",
        "PYTHONPATH": f"{ROOT}{os.pathsep}{ROOT / 'pyodide_runtime'}",
        "TZ": "UTC",
    }


def new_home(environment=ENVIRONMENT):
    """A temporary AIRFLOW_HOME with a migrated, empty database."""
    install(environment)
    home = tempfile.TemporaryDirectory(prefix="airflow-home-")
    shutil.copy(environment / "blank.db", Path(home.name, "airflow.db"))
    return home


class Recorder:
    """One process, started at its first question."""

    def __init__(self, environment):
        self._environment, self._process = environment, None

    def ask(self, question):
        process = self._process or self._start()
        print(question, file=process.stdin, flush=True)
        if not (answer := process.stdout.readline()):
            raise RuntimeError(f"The recorder stopped at {question[:2000]}\n{self._log.read_text()[-4000:]}")
        return answer

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._home.cleanup()

    def _start(self):
        self._home = new_home(self._environment)
        self._log = Path(self._home.name, "recorder.log")
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                [self._environment / "bin/python", "-m", "tests.conformance.recorder"],
                env=variables(self._home.name),
                cwd=self._home.name,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        return self._process


class Airflow:
    """Shares questions out among `jobs` recorders. With `remember`, one that was asked before is not asked again."""

    def __init__(self, remember=False, jobs=1):
        self._remember = remember
        self._threads = ThreadPoolExecutor(jobs)
        self._recorders, self._idle = [], {ENVIRONMENT: LifoQueue(), ENVIRONMENT_2: LifoQueue()}
        for environment in [*self._idle] * jobs:
            self._recorders.append(Recorder(environment))
            self._idle[environment].put(self._recorders[-1])
        files = [*map(_requirements, self._idle), *sorted((HERE / "recorder").rglob("*.py"))]
        self._version = b"".join(file.read_bytes() for file in files)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._threads.shutdown(wait=False, cancel_futures=True)
        for recorder in self._recorders:
            recorder.stop()

    def ask(self, topic, **arguments):
        """Calls `answer(**arguments)` in the recorder's module of that name. Those under `airflow2` ask 2.11."""
        question = json.dumps([topic, arguments])
        memory = ANSWERS / hashlib.sha256(self._version + question.encode()).hexdigest()
        if self._remember and memory.exists():
            return json.loads(memory.read_text())
        idle = self._idle[ENVIRONMENT_2 if topic.startswith("airflow2.") else ENVIRONMENT]
        recorder = idle.get()
        try:
            answer = recorder.ask(question)
        finally:
            idle.put(recorder)
        if self._remember:
            ANSWERS.mkdir(exist_ok=True)
            memory.write_text(answer)
        return json.loads(answer)

    def play(self, cases):
        """Airflow's answer to each case, in order."""

        def ask(case):
            topic = "airflow2.scenarios" if case.scenario.get("airflow2") else "scenarios"
            return self.ask(topic, source=case.source, scenario=case.scenario)

        return self._threads.map(ask, cases)
