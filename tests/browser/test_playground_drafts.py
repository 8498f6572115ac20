"""The playground loses none of the reader's text, and shares nothing but the file at hand."""

import base64
import json
import zlib

import pytest
from playwright.sync_api import expect

from tests.browser.learner import press, save, saved, write
from tests.browser.test_playground import bring_in, code, expect_state, open_file, visit
from tests.browser.test_progress import FILL_UP
from tests.browser.test_share_links import link_to
from tests.dags import dag_file

FIRST = {
    "source": dag_file('ok("load")') + '# Variable.get("token")\n',
    "scenario": {"what_if": True, "fail": ["load"], "variables": {"token": "secret"}},
}
SECOND = dag_file('ok("load") >> ok("second")') + '# Variable.get("token")\n'


@pytest.fixture
def playground(page):
    page.goto("progress/")
    save(page, "playground", "draft", FIRST)
    expect(code(opened := visit(page))).to_contain_text("token")
    return opened


def shared(playground):
    press(playground, "Share")
    data = playground.get_by_label("Share link").input_value().partition("#dag=1.")[2]
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(data + "==")))


def delete_then_paste(playground, text):
    code(playground).press("ControlOrMeta+a")
    code(playground).press("Delete")
    bring_in(playground, "paste", text)


@pytest.mark.parametrize(
    "replace",
    [
        lambda within, text: bring_in(within, "paste", text),
        lambda within, text: open_file(within, text.encode()),
        delete_then_paste,
        write,
    ],
    ids=["paste", "open", "delete-then-paste", "type"],
)
def test_another_file_starts_afresh_and_the_draft_is_kept_with_its_scenario(playground, replace):
    replace(playground, SECOND)
    expect(code(playground)).to_contain_text("second")
    assert shared(playground) == {"source": SECOND, "scenario": {"what_if": True}}
    playground.get_by_text("Your other work (1)").click()
    press(playground, "Open")
    assert shared(playground) == FIRST


def test_undoing_a_deletion_brings_the_scenario_back(playground):
    for key in ("ControlOrMeta+a", "Delete", "ControlOrMeta+z"):
        code(playground).press(key)
    assert shared(playground) == FIRST


def test_a_link_leaves_out_a_variable_that_was_edited_out_of_the_file(playground):
    for key in ("ControlOrMeta+End", "Shift+ArrowUp", "Delete"):
        code(playground).press(key)
    assert "variables" not in shared(playground)["scenario"]


def test_with_storage_full_the_draft_is_not_written_over(playground, page):
    page.evaluate(FILL_UP)
    open_file(playground, b"short = 1")
    expect(code(playground)).to_have_text("short = 1")
    code(playground).press("x")
    expect(page.locator("[data-storage=full]")).to_be_visible()
    assert saved(page, "playground", "draft") == FIRST

    page.evaluate("localStorage.removeItem(0)")
    code(playground).press("y")
    page.reload()
    expect(code(playground)).to_contain_text("xy")
    expect(playground).to_contain_text("Your other work (1)")


def test_a_link_opened_again_says_that_it_was_changed_and_back_returns_to_the_draft(playground, page):
    link = link_to({"source": SECOND, "scenario": {"what_if": True, "fail": ["second"]}})
    page.evaluate("link => { location.hash = link }", link)
    press(playground, "Remove: second fails")
    page.reload()
    expect(playground).to_contain_text("You have changed")
    press(playground, "Show the original")
    expect(playground.get_by_label("Remove: second fails")).to_be_visible()
    expect(playground).not_to_contain_text("You have changed")

    page.go_back()
    expect_state(playground, "load", "failed")
    expect(code(playground)).not_to_contain_text("second")
