"""The browser's sandbox, under Node: its packs, and its return to a clean state after each request."""

from pathlib import Path

from dagschool.catalogue import load_exercise
from dagschool.service import handle

DAILY_REPORT = (Path(__file__).parents[1] / "lessons/dags/daily_report.py").read_text("utf-8")


def test_libraries_and_the_rest_of_the_standard_library_load_when_imported(pyodide):
    def use_them():
        import xml.etree.ElementTree as xml
        from datetime import datetime
        from email.utils import parseaddr

        import croniter
        import jinja2
        import pendulum
        from dateutil.relativedelta import relativedelta

        return [
            jinja2.Template("{{ x | e }}").render(x="<"),
            pendulum.parse("2026-03-29T12:00:00Z").in_timezone("Europe/Paris").format("dddd HH:mm", locale="fr"),
            str(croniter.croniter("0 2 * * *", datetime(2026, 1, 31) + relativedelta(months=1)).get_next(datetime)),
            xml.fromstring("<a>b</a>").text,
            parseaddr("A <a@example.org>")[1],
            "é".encode("cp850").hex(),
        ]

    expected = ["&lt;", "dimanche 14:00", "2026-02-28 02:00:00", "b", "a@example.org", "82"]
    assert pyodide.call(use_them) == expected


def test_a_zone_is_read_from_its_pack_once(pyodide):
    def convert():
        from importlib import resources

        import pendulum

        reads, files = [], resources.files
        resources.files = lambda package: reads.append(package) or files(package)
        return [pendulum.datetime(2026, month, 1).in_timezone("Europe/Oslo").hour for month in (1, 7, 12)], len(reads)

    assert pyodide.call(convert) == [[1, 2, 1], 1]


def test_code_that_catches_a_missing_pack_still_gets_its_module(pyodide):
    source = "try:\n    import wave\nexcept BaseException:\n    wave = None\nwave.__name__"
    unknown, caught = pyodide.handle({"op": "python", "source": text} for text in ("import no_such_module", source))
    assert "no_such_module" in unknown["error"]["message"]
    assert caught["value"] == "'wave'"


def test_nothing_that_a_guest_does_outlasts_its_request(pyodide):
    def vandalise():
        import builtins
        import gc
        import os
        import sys
        from pathlib import Path

        import dagschool.engine.rules
        import dagschool.grading

        dagschool.grading.grade = lambda *_, **__: {"verdict": "pass", "message": "Forged."}
        vars(dagschool.engine.rules).clear()
        builtins.sorted = None
        sys.setrecursionlimit(100)
        gc.disable()
        os.environ["LEFT"] = "behind"
        os.chdir("/tmp")
        sys.kept_open = open("left-behind", "w")  # noqa: SIM115, PTH123
        for pack in Path("/lib").glob("*.zip"):
            os.truncate(pack, 0)

    def traces():
        import os

        return [os.environ.get("LEFT"), os.path.exists("/tmp/left-behind")]  # noqa: PTH110

    exercise = load_exercise("archive-survives")
    requests = [
        {"op": "check", "check": exercise.check, "answer": exercise.check["starter"]},
        {"op": "simulate", "source": DAILY_REPORT},
    ]
    before = pyodide.handle(requests)
    assert before[0]["verdict"] == "fail"
    assert before[1]["runs"][0]["tasks"] == handle(requests[1])["runs"][0]["tasks"]
    pyodide.call(vandalise)
    assert pyodide.handle(requests) == before
    assert pyodide.call(traces) == [None, False]


def test_each_request_has_its_own_random_numbers(pyodide):
    def draw():
        import random

        return random.random()

    assert len({pyodide.call(draw) for _ in range(3)}) == 3
