"""Properties of the playground's share links, in a blank page. Python stands for any other reader of the format."""

import base64
import json
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.service.playground import MAX_CHARACTERS
from tests.browser.harness import scripted

HARNESS = """
import { readLink, writeLink } from "./pyodide_runtime/web/playground/link";
import { BadSource } from "./pyodide_runtime/web/playground/work";

const refusal = (error) => { if (error instanceof BadSource) return error.message; throw error; };
window.harness = { write: (work) => writeLink(work).catch(refusal), read: (link) => readLink(link).catch(refusal) };
"""

quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
names = st.sampled_from(["load", "__proto__"]) | st.text(max_size=8)
works = st.fixed_dictionaries(
    {
        "source": st.text(st.characters(codec="utf-8", exclude_characters="\r\ufeff")),
        "scenario": st.fixed_dictionaries(
            {},
            optional={
                "what_if": st.booleans(),
                "fail": st.lists(names, max_size=3),
                "choose": st.dictionaries(names, st.booleans() | st.lists(names, max_size=2), max_size=2),
                "variables": st.dictionaries(names, st.text(), max_size=2),
                "steps": st.just([{"clear": ["load"], "downstream": True}]),
            },
        ),
    }
)


def link_to(held, version=1):
    data = zlib.compress(held if isinstance(held, bytes) else json.dumps(held).encode())
    return f"#dag={version}.{base64.urlsafe_b64encode(data).decode().rstrip('=')}"


@pytest.fixture(scope="module")
def js(browser):
    yield from scripted(browser, HARNESS)


@quick
@given(works)
def test_a_link_gives_back_what_was_shared_in_the_documented_form(js, work):
    link = js("write", work)
    assert js("read", link) == js("read", link_to(work)) == work
    assert json.loads(zlib.decompress(base64.urlsafe_b64decode(link.removeprefix("#dag=1.") + "=="))) == work


@quick
@given(works, st.data())
def test_a_cut_or_altered_link_never_gives_other_work(js, work, data):
    link = js("write", work)
    place = data.draw(st.integers(len("#dag=1."), len(link) - 1))
    assert "damaged" in js("read", link[:place])
    altered = js("read", link[:place] + data.draw(st.sampled_from("Az0-_%é ")) + link[place + 1 :])
    assert altered == work or "damaged" in altered


@pytest.mark.parametrize(
    ("held", "version", "words"),
    [
        ({"source": "", "scenario": {}}, 2, "newer"),
        ({"source": "", "scenario": {}}, 0, "damaged"),
        ({"source": 3, "scenario": {}}, 1, "damaged"),
        ({"source": "", "scenario": {"fail": "load"}}, 1, "damaged"),
        (b"not JSON", 1, "damaged"),
        ({"source": " " * (MAX_CHARACTERS + 1), "scenario": {}}, 1, "more than a link"),
    ],
    ids=["newer", "older", "source", "scenario", "text", "long"],
)
def test_a_link_that_cannot_be_used_says_why(js, held, version, words):
    assert words in js("read", link_to(held, version))


def test_a_link_that_inflates_hugely_is_refused_before_its_end_is_read(js):
    assert "more than a link" in js("read", link_to(bytes(50_000_000))[:-10])


def test_the_page_and_python_agree_on_the_longest_file(js):
    longest = {"source": " " * MAX_CHARACTERS, "scenario": {}}
    assert js("read", js("write", longest)) == longest
    assert "more than a link" in js("write", longest | {"source": longest["source"] + " "})
