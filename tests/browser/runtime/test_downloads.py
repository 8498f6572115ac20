"""A download that goes wrong ends in a message, and in a retry that works."""

import json

import pytest
from playwright.sync_api import expect

FILES = [r"\.wasm", r"/worker-.*\.js", r"/snapshot-.*\.pack", r"/standard-.*\.pack"]
SPOILED = {"sign-in page": lambda _: b"<h1>Sign in</h1>", "cut short": lambda data: data[: len(data) // 2]}
NEEDS_A_PACK = "import colorsys; print(colorsys.rgb_to_hsv(1, 0, 0))"
RESULT = "(0.0, 1.0, 1)"


@pytest.fixture
def page(new_page, host):
    return new_page(host.url, expected_errors="Failed to load resource")


def wait_until_asked(page, host, name):
    for _ in range(400):
        if any(name in path for path in host.asked):
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"The page did not ask for {name}.")


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("fault", [*SPOILED, "dropped"])
def test_a_bad_download_is_explained_and_fetched_afresh(page, host, open_cell, file, fault):
    if fault == "dropped":
        host.drops = file
    else:
        host.spoils, host.spoiled = file, SPOILED[fault]
    cell = open_cell(page)
    expect(cell.run(NEEDS_A_PACK)).to_contain_text("could not be downloaded")
    host.drops = host.spoils = None
    cell.button("Run").click()
    expect(cell.output).to_contain_text(RESULT)


@pytest.mark.parametrize("name", [".wasm", "/standard-"])
def test_a_silent_download_is_given_up_and_tried_again(page, host, open_cell, name):
    host.stalls = name
    page.clock.install()
    cell = open_cell(page)
    cell.run(NEEDS_A_PACK)
    wait_until_asked(page, host, name)
    page.clock.fast_forward(30_000)
    expect(cell.output).to_contain_text("could not be downloaded")
    host.stalls = None
    cell.button("Run").click()
    expect(cell.output).to_contain_text(RESULT)


def test_after_stop_a_silent_pack_holds_up_no_other_code(page, host, open_cell, with_client):
    host.stalls = "/standard-"
    page.clock.install(time=0)
    cell = open_cell(page)
    cell.run(NEEDS_A_PACK)
    wait_until_asked(page, host, "/standard-")
    # With the clock held, the download is never given up.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    ask = """(client) => { client.stop(); client.request("python", { source: "6 * 7" })
        .then(({ value }) => { document.body.dataset.answer = value; }); }"""
    with_client(page, ask)
    expect(page.locator("body")).to_have_attribute("data-answer", "42")


def test_a_tab_from_before_a_new_version_says_to_reload(page, host):
    page.goto("progress/")
    manifest = json.loads((host.folder / "assets/dagschool/manifest.json").read_bytes())
    core = next(name for name in manifest["files"] if name.startswith("snapshot-"))
    del manifest["files"][core]
    host.write("assets/dagschool/manifest.json", json.dumps(manifest).encode())
    (host.folder / "assets/dagschool" / core).unlink()

    result = page.evaluate("dagschoolRuntime.request('python', { source: '1' })")
    assert "new version. Reload" in result["error"]["message"]
    with page.expect_event("load"):
        page.locator(".ds-banners").get_by_role("button", name="Reload").click()
