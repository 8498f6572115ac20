"""The cheat sheet on paper and on a phone, and a spoken question from folded to run."""

import re

import pytest
from playwright.sync_api import expect

from dagschool.engine.rules import RULES
from tests.browser.learner import accessibility_faults, run

PHONE = {"width": 360, "height": 740}


def test_the_cheat_sheet_prints_on_two_pages_with_every_rule(page):
    page.goto("interview/cheat-sheet/")
    expect(page.locator(".ds-cheat-rules td:first-child")).to_have_text(list(RULES))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 2, paper


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_cheat_sheet_reads_on_a_phone(new_page, scheme):
    page = new_page(viewport=PHONE, color_scheme=scheme)
    page.goto("interview/cheat-sheet/")
    assert accessibility_faults(page) == []
    right_edges = page.locator(".ds-cheat td").evaluate_all("all => all.map(td => td.getBoundingClientRect().right)")
    assert max(right_edges) <= PHONE["width"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_answer_is_hidden_until_opened_and_its_proof_runs(new_page, scheme):
    page = new_page(viewport=PHONE, color_scheme=scheme, reduced_motion="reduce")
    page.goto("interview/questions/dags/")
    answer = page.locator("details.answer:has([data-cell])")
    expect(answer.locator("blockquote")).to_be_hidden()
    answer.locator("> summary").press("Enter")
    expect(answer.locator("blockquote")).to_be_visible()
    expect(run(answer.locator("[data-cell]"))).to_contain_text("In the file, is it a list? False")
    assert accessibility_faults(page) == []
