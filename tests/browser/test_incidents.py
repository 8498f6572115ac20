"""The last step of an incident: the learner's own query shows that their reruns have put the data right."""

from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from tests.browser.learner import check, press, run, write


def test_the_proof_follows_the_reruns(page):
    page.goto("lessons/incidents/where-is-my-parcel/")
    rerun, proof = page.locator('[data-exercise="parcels-rerun"]'), page.locator("[data-cell]").last
    write(proof, load_exercise("parcels-prove").solution)
    expect(run(proof).get_by_text("5 rows", exact=True)).to_be_visible()

    for day, task_id, stranded in [("2026-03-11", "collect", 2), ("2026-03-12", "book_van", 0)]:
        rerun.locator(f'[data-run*="{day}"][data-row="{task_id}"]').click()
        press(rerun, "Clear with downstream")
        expect(rerun.locator(f'[data-run*="{day}"][data-row="{task_id}"][data-changed]')).to_be_visible()
        expect(run(proof).get_by_text(f"{stranded} rows", exact=True)).to_be_visible()
    expect(check(rerun)).to_have_attribute("data-verdict", "pass")
