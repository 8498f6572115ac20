"""What users stored with release 0.1.0 opens whole. The samples were made in its pages: never change them."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from tests.browser.learner import check, editor, press, show
from tests.browser.test_playground import code, visit
from tests.browser.test_playground_drafts import shared
from tests.browser.test_progress import export, import_file

SAMPLES = Path(__file__).parents[1] / "released"
STORAGE = json.loads((SAMPLES / "storage.json").read_bytes())
EXPORT = (SAMPLES / "progress-export.json").read_text("utf-8")
RECORDS = json.loads(EXPORT)["records"]
LINKS = json.loads((SAMPLES / "share-links.json").read_bytes())


def values(collection):
    return {record["id"]: record["value"] for record in RECORDS if record["collection"] == collection}


@pytest.fixture
def returning(page):
    page.goto("progress/")
    page.evaluate("storage => Object.assign(localStorage, storage) && null", STORAGE)
    page.reload()
    return page


def test_every_stored_record_is_read(returning):
    assert len({record["collection"] for record in RECORDS}) == 8
    assert json.loads(export(returning))["records"] == RECORDS


def test_every_exported_record_is_imported(page):
    page.goto("progress/")
    expect(import_file(page, EXPORT)).to_contain_text("Imported")
    assert json.loads(export(page))["records"] == RECORDS


def test_each_kind_of_stored_answer_gets_the_verdict_that_it_got(returning):
    assert len({each["kind"] for each in values("answers").values()}) == 6
    show(returning, "\n\n".join(f"::: exercise {exercise_id}" for exercise_id in values("answers")))
    for exercise_id, record in values("exercises").items():
        verdict = check(returning.locator(f'[data-exercise="{exercise_id}"]'))
        expect(verdict).to_have_attribute("data-verdict", "pass" if record["solved"] else "fail")


def test_stored_code_is_in_its_cell_and_in_the_playground(returning):
    [(cell, text)] = values("edits").items()
    returning.goto(f"{cell.partition('#')[0]}/")
    expect(editor(returning.locator("[data-cell]")).filter(has_text=text)).to_have_count(1)
    playground = visit(returning)
    assert shared(playground) == values("playground")["draft"]
    expect(playground.locator(".playground-other-work li code")).to_have_text(["edited", "earlier"])


@pytest.mark.parametrize("link", LINKS, ids=["own-file", "from-a-lesson"])
def test_a_share_link_opens_and_runs(page, link):
    playground = visit(page, link["fragment"])
    expect(playground).to_contain_text("comes from a link")
    expect(code(playground)).to_contain_text("airflow")
    assert shared(playground) == {"source": link["source"], "scenario": link["scenario"]}
    press(playground, "Run")
    expect(playground.locator("[data-task]").first).to_be_visible()


def test_every_section_and_exercise_of_a_lesson_keeps_its_address(site):
    lost = []
    for address in (SAMPLES / "lesson-anchors.txt").read_text("utf-8").split():
        lesson, anchor = address.split("#")
        exercise = anchor.removeprefix("exercise-")
        if exercise != anchor and "replaced_by" in load_exercise(exercise).check:
            continue  # A retired exercise is in no lesson.
        if f' id="{anchor}"' not in (site / lesson / "index.html").read_text("utf-8"):
            lost.append(address)
    assert lost == []
