"""Every lesson, whatever it holds, taken in one sitting: one page, one worker and no reload."""

import pytest
from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from dagschool_tools.pages.course import lessons
from tests.browser.learner import answer, check, run


def faults_in_cells(page, lesson):
    blocks = lesson.document.of_kind("cell")
    cells = page.locator("[data-cell]")
    expect(cells).to_have_count(len(blocks))
    for block, cell in zip(blocks, cells.all(), strict=True):
        output = run(cell)
        expect(output).not_to_be_empty()
        problems = output.locator("[data-problem]").all_inner_texts()
        if bool(problems) != bool(block.options.get("raises")):
            yield f"{lesson.id}, the cell on line {block.line}: {problems or 'it should raise, and does not'}"


def faults_in_exercises(page, lesson):
    for exercise in map(load_exercise, lesson.exercises):
        element = page.locator(f'[data-exercise="{exercise.id}"]')
        if check(element).get_attribute("data-verdict") == "pass":
            yield f"{exercise.id}: it passes untouched"
        answer(element, exercise.kind, exercise.solution)
        if (verdict := check(element)).get_attribute("data-verdict") != "pass":
            yield f"{exercise.id}: its solution gets {verdict.inner_text()!r}"


@pytest.mark.parametrize("every", [5, pytest.param(1, marks=pytest.mark.slow)])
def test_every_cell_runs_and_every_exercise_fails_untouched_and_passes_with_its_solution(new_page, every):
    course = lessons()[::every]
    page = new_page(reduced_motion="reduce")
    workers, faults = [], []
    page.on("worker", lambda worker: "search" in worker.url or workers.append(worker))
    page.goto(f"lessons/{course[0].id}/")
    for lesson in course:
        if lesson is not course[0]:
            page.locator(f'.md-nav--primary a[href$="lessons/{lesson.id}/"]').dispatch_event("click")
        expect(page.locator(".md-nav--primary a.md-nav__link--active").first).to_contain_text(lesson.title)
        faults += [*faults_in_cells(page, lesson), *faults_in_exercises(page, lesson)]
    assert not faults
    assert len(workers) == 1
    expect(page.locator(".md-nav--primary a .ds-done")).to_have_count(len(course))
