"""The samples here were made in the pages of release 0.1.0: never change them.

`tests/browser/test_released.py` opens the storage, the export and the share links.
"""

import json
from pathlib import Path

from dagschool.workshop.codes import find_codes
from dagschool.workshop.report import Work

HERE = Path(__file__).parent
STORAGE = json.loads((HERE / "storage.json").read_bytes())
RECORDS = json.loads((HERE / "progress-export.json").read_bytes())["records"]


def test_a_result_code_opens():
    [found] = find_codes((HERE / "result-code.txt").read_text("utf-8"))
    records = {each["id"]: each["value"] for each in RECORDS if each["collection"] == "exercises"}
    assert found.report.sender == int(STORAGE["dagschool/sender"])
    assert found.report.exercises == {
        exercise_id: Work(each["solved"], each["solutionSeen"], each["attempts"], each["hints"], {*each["beliefs"]})
        for exercise_id, each in records.items()
    }
