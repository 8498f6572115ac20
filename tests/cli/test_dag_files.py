import json
import subprocess
import sys

import pytest

from tests.dags import dag_file

NIGHT = dag_file('[skip("sales"), bad("returns")] >> ok("build")', 'schedule="@daily"')


@pytest.fixture
def dagschool(tmp_path):
    def call(*words, **files):
        for name, content in files.items():
            (tmp_path / f"{name}.py").write_bytes(content if isinstance(content, bytes) else content.encode())
        command = [sys.executable, "-c", "from dagschool_tools.cli import main; main()", *words]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)

    return call


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_file_that_cannot_be_loaded_does_not_stop_the_others(dagschool):
    files = {"typo": "nonsense", "binary": b"\xff\xfe\x00", "empty": "", "night": NIGHT}
    done = dagschool("run", "typo.py", "binary.py", "empty.py", "absent.py", "night.py", "--json", **files)
    *refused, night = lines(done)
    for line, words in zip(refused, ["Line 1: NameError", "UTF-8", "no DAG", "No such file"], strict=True):
        assert words in line["error"]
    assert (night["file"], night["run_state"], done.returncode) == ("night.py", "failed", 1)


def test_a_file_saved_on_windows_gives_the_same_result(dagschool):
    windows = b"\xef\xbb\xbf" + NIGHT.replace("\n", "\r\n").replace("    ", "\t").encode()
    clean, other = lines(dagschool("run", "clean.py", "windows.py", "--json", clean=NIGHT, windows=windows))
    assert clean["tasks"] == other["tasks"]


def test_nothing_that_a_task_prints_reaches_the_json(dagschool):
    noisy = "import os\nprint('loading')\n" + dag_file('task(task_id="a")(lambda: os.write(1, b"noise\\n"))()')
    assert [line["run_state"] for line in lines(dagschool("run", "noisy.py", "--json", noisy=noisy))] == ["success"]


def test_clearing_runs_a_task_again(dagschool):
    (line,) = lines(dagschool("run", "night.py", "--clear", "returns", "--json", night=NIGHT))
    assert {"task_id": "returns", "map_index": -1, "state": "failed", "try_number": 2} in line["tasks"]


def test_what_if_supposes_instead_of_running(dagschool):
    (line,) = lines(dagschool("what-if", "night.py", "--skip", "returns", "--json", night=NIGHT))
    assert [task["state"] for task in line["tasks"]] == ["success", "skipped", "skipped"]


def test_what_if_refuses_to_both_fail_and_skip_a_task(dagschool):
    done = dagschool("what-if", "night.py", "--fail", "returns", "--skip", "returns", night=NIGHT)
    assert (done.returncode, done.stdout) == (2, "")
    assert "returns cannot both fail and skip" in done.stderr


def test_what_if_picks_a_dag_a_path_and_a_length_on_stand_ins(dagschool):
    body = 'branch("pick") >> [shop.Load.partial(task_id="each").expand(store=ok("stores")), ok("other")]'
    source = "import shop\n" + dag_file(body) + 'with DAG("second"): ok("a")'
    options = ["--dag", "test", "--choose", "pick=each", "--length", "each=2", "--fail", "each[1]", "--json"]
    (line,) = lines(dagschool("what-if", "stores.py", *options, stores=source))
    ends = [(task["task_id"], task["state"]) for task in line["tasks"][2:]]
    assert sorted(ends) == [("each", "failed"), ("each", "success"), ("other", "skipped")]
    assert {note["kind"] for note in line["notes"]} == {"stand_in"}


@pytest.mark.parametrize(
    ("command", "words"),
    [("run", "ValueError: on purpose"), ("races", "gives 2 results"), ("schedule", "2026-03-10 00:00")],
)
def test_tables_for_a_person(dagschool, command, words):
    assert words in dagschool(command, "night.py", night=NIGHT).stdout


def test_what_a_task_prints_cannot_act_on_the_terminal(dagschool):
    done = dagschool("run", "loud.py", loud=dag_file(r'task(task_id="a")(lambda: print("\x1b[2J\ud83d"))()'))
    assert done.returncode == 0
    assert r"\x1b[2J\ud83d" in done.stdout


@pytest.mark.parametrize("command", ["run", "what-if", "races", "schedule", "review", "upgrade"])
def test_every_command_takes_a_folder(dagschool, command):
    other = NIGHT.replace('"test"', "NAME").replace("import time", "import time\nfrom names import NAME")
    done = dagschool(command, ".", "--json", night=NIGHT, other=other, names='NAME = "other"', typo="airflow dag")
    listed = {line["file"]: line.get("dag_id") or line["line"] for line in lines(done)}
    assert (listed, done.returncode) == ({"night.py": "test", "other.py": "other", "typo.py": 1}, 1)


def test_a_review_guards_a_pull_request_and_its_replay_can_be_typed(dagschool):
    assert dagschool("review", "sound.py", sound=dag_file('ok("a") >> ok("b")')).returncode == 0
    done = dagschool("review", "green.py", green=dag_file('ok("a") >> ok("tidy", trigger_rule="all_done")'))
    words = done.stdout.partition("Replay: dagschool ")[2].splitlines()[0].split()
    (replay,) = lines(dagschool(*words, "--json"))
    assert (done.returncode, replay["run_state"], replay["tasks"][0]["state"]) == (1, "success", "failed")
