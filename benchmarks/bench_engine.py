"""The engine against Airflow's own ways to try a DAG, and how its cost grows with the number of tasks.

Times are CPU times, which other work on the machine disturbs least. They leave out Airflow's waits, in its favour.
"""

import os
import sys
import tempfile
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil

from benchmarks.harness import Bench, print_table
from tests.conformance import real

SHAPES = {
    "chain": "chain(*steps)",
    "fan-in": "steps[:-1] >> steps[-1]",
    "layers": "for n in range(100, len(steps)): [steps[n - 100], steps[n - n % 100 - 100 + (n + 1) % 100]] >> steps[n]",
}
DAG_FILE = """\
from datetime import datetime
from airflow.sdk import DAG, chain, task

@task
def step():
    return 1

with DAG("bench", start_date=datetime(2026, 3, 1)) as dag:
    steps = [step.override(task_id=f"step_{{n}}")() for n in range({size})]
    {wiring}
"""
# Each prints the least time that a whole run takes, once a first one has warmed the process up.
WARM_SIMULATION = """
import sys, time
from dagschool.simulation import simulate
source, times = open(sys.argv[1]).read(), []
for _ in range(1 + int(sys.argv[2])):
    start = time.process_time()
    assert simulate(source).runs[0].state == "success"
    times.append(time.process_time() - start)
print(min(times[1:]))
"""
WARM_DAG_TEST = """
import runpy, sys, time
for file in sys.argv[1:]:
    dag = runpy.run_path(file)["dag"]
    start = time.process_time()
    assert dag.test().state == "success"
print(time.process_time() - start)
"""


def run(bench: Bench) -> None:
    with real.new_home() as home:
        against_airflow(Path(home), bench.rounds)
        growth(Path(home), bench.rounds)


def against_airflow(home: Path, rounds: int) -> None:
    small, chain = write(home / "dags", "chain", 4), write(home / "dags", "chain", 100)
    airflow, variables = real.ENVIRONMENT / "bin", real.variables(home)
    warm = (
        float(measure([airflow / "python", "-c", WARM_DAG_TEST, small, chain], variables)[0].split()[-1]),
        float(measure([sys.executable, "-c", WARM_SIMULATION, chain, "20"])[0]),
    )
    commands = (
        ([airflow / "airflow", "dags", "test", "chain_4", "--dagfile-path", small], variables),
        ([Path(sys.executable).with_name("dagschool"), "run", small], None),
    )
    whole = [median(measure(*command)[1] for _ in range(rounds)) for command in commands]
    rows = [
        [title, f"{theirs:.2f} s", f"{ours * 1000:.1f} ms", f"{theirs / ours:,.0f}", target]
        for title, (theirs, ours), target in [
            ("100-task chain, against a warm dag.test()", warm, "800"),
            ("4 tasks, whole process, against airflow dags test", whole, "25"),
        ]
    ]
    print_table("The engine against Airflow", ["Job", "Airflow", "Dagschool", "Times as fast", "Target"], rows)


def growth(folder: Path, rounds: int) -> None:
    rows = []
    for shape in SHAPES:
        (small, _, _), (large, _, megabytes) = (
            measure([sys.executable, "-c", WARM_SIMULATION, write(folder, shape, size), str(rounds)])
            for size in (1_000, 10_000)
        )
        times = [f"{float(seconds) * 1000:.0f} ms" for seconds in (small, large)]
        rows.append([shape, *times, f"{float(large) / float(small):.1f}", f"{megabytes:.0f} MB"])
    title = "Ten times the tasks (target: at most 12 times the time, within 200 MB)"
    print_table(title, ["Shape", "1,000 tasks", "10,000 tasks", "Ratio", "Peak memory"], rows)


def write(folder: Path, shape: str, size: int) -> Path:
    folder.mkdir(exist_ok=True)
    path = folder / f"{shape}_{size}.py"
    path.write_text(DAG_FILE.format(size=size, wiring=SHAPES[shape]).replace('"bench"', repr(path.stem)))
    return path


def measure(
    command: list[str | Path], variables: Mapping[str, str] | None = None, may_exit_with_1: bool = False
) -> tuple[str, float, float]:
    """What a process prints, its CPU seconds and its peak megabytes."""
    with tempfile.TemporaryFile("w+") as printed, psutil.Popen(command, env=variables, stdout=printed) as process:
        peak = 0
        # On Linux, `ru_maxrss` is never less than the size of the process that started this one.
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            time.sleep(0.005)
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
        printed.seek(0)
        output = printed.read()
    _, status, usage = ended
    if status and not (may_exit_with_1 and os.waitstatus_to_exitcode(status) == 1):
        raise RuntimeError(f"{command[0]} failed:\n{output[-2000:]}")
    return output, usage.ru_utime + usage.ru_stime, peak / 2**20
