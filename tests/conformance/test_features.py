"""Replays the feature cases against the answers that Airflow gave."""

import pytest

from tests.conformance.cases import feature_files, file_cases, recording
from tests.conformance.simulated import differences, from_view, simulated

each_file = pytest.mark.parametrize("path", feature_files(), ids=lambda path: f"{path.parent.name}/{path.stem}")


def disagreements(path, play):
    answers, cases = recording(path), file_cases(path)
    assert answers.keys() == cases.keys(), f"Record it again: python -m tests.conformance record {path}"
    return [f"{title}: {line}" for title, case in cases.items() for line in differences(answers[title], play(case))]


@each_file
def test_agrees_with_airflow(path):
    assert not (found := disagreements(path, simulated)), "\n".join(found)


@each_file
def test_agrees_with_airflow_under_pyodide(path, pyodide):
    def play(case):
        (view,) = pyodide.handle([{"op": "simulate", "source": case.source, "scenario": case.scenario}])
        return {"refused": view["error"]["message"]} if view.get("error") else from_view(view)

    assert not (found := disagreements(path, play)), "\n".join(found)


@pytest.mark.parametrize(
    ("old", "new", "reported"),
    [
        ("return len(shop)", "return 0", "XCom"),
        ("return len(shop)", "raise ValueError", "task per_shop.pull[0]"),
        ("return len(shop)", "import time; time.sleep(5); return len(shop)", "times of"),
        ("stored >> ", "", "parents of"),
        ("print(", "(", "printed"),
        ("import ", "import nothing, ", "refusal"),
    ],
)
def test_a_difference_is_noticed(old, new, reported):
    path = next(path for path in feature_files() if path.match("mapping/groups.py"))
    case = file_cases(path)["all well"]
    found = differences(recording(path)["all well"], simulated(case._replace(source=case.source.replace(old, new))))
    assert any(reported in line for line in found)


def test_a_refusal_for_another_cause_is_a_difference():
    answers = recording(next(path for path in feature_files() if path.match("refusals/argument_types.py")))
    theirs = answers["dagrun_timeout as a number"]
    assert not list(differences(theirs, {"refused": "dagrun_timeout must be a timedelta"}))
    assert list(differences(theirs, {"refused": "max_active_runs must be a whole number"}))
