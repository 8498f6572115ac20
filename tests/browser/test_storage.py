"""Properties of the store and of progress files, run in a blank page on a storage that counts its use."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.browser.harness import scripted

HARNESS = """
import { BadFile, readProgressFile, writeProgressFile } from "./pyodide_runtime/web/storage/file";
import { Store } from "./pyodide_runtime/web/storage/store";

function open(...batches) {
  const disk = { uses: 0, full: false };
  const storage = Object.create({
    length: 0,
    getItem: (key) => (disk.uses++, storage[key] ?? null),
    setItem(key, text) { disk.uses++; if (disk.full) throw new Error("Full."); storage[key] = text; },
    removeItem: (key) => delete storage[key],
  });
  const store = new Store(() => storage);
  for (const batch of batches) store.merge(batch);
  return { store, disk, storage };
}

window.harness = {
  merged: (...batches) => open(...batches).store.entries(),
  conflicts: (mine, theirs) => open(mine).store.merge(theirs),
  write: (entries) => writeProgressFile(open(entries).store.entries()),
  read(text) {
    try { return readProgressFile(text); }
    catch (error) { if (error instanceof BadFile) return error.message; throw error; }
  },
  uses(entries) {
    const { store, disk } = open(entries);
    store.merge(readProgressFile(writeProgressFile(store.entries())));
    const whole = disk.uses;
    store.set("edits", "typing", "x");
    return [whole, disk.uses - whole];
  },
  recovery() {
    const { store, disk, storage } = open();
    storage["dagschool/1/edits/torn"] = '{"collection": "edi';
    disk.full = true;
    store.set("edits", "first", "a");
    const during = store.trouble;
    disk.full = false;
    store.set("edits", "second", "b");
    return [during, store.trouble, new Store(() => storage).entries().map(({ value }) => value)];
  },
};
"""

quick = settings(max_examples=40, deadline=None, derandomize=True, database=None)
counts = st.integers(0, 50)
VALUES = {
    "edits": st.text(),
    "answers": st.fixed_dictionaries({"kind": st.just("dates"), "answer": st.dictionaries(st.text(), st.text())}),
    "exercises": st.fixed_dictionaries(
        {
            "attempts": counts,
            "hints": counts,
            "solved": st.booleans(),
            "solutionSeen": st.booleans(),
            "beliefs": st.lists(st.sampled_from(["join-runs", "rule-name"]), unique=True),
        }
    ),
}
ids = st.sampled_from(["a", "a/b", "__proto__"]) | st.text()
entries = st.lists(
    st.one_of(
        st.fixed_dictionaries({"collection": st.just(name), "id": ids, "at": counts, "value": value})
        for name, value in VALUES.items()
    ),
    unique_by=lambda entry: (entry["collection"], entry["id"]),
    max_size=6,
)


@pytest.fixture(scope="module")
def js(browser):
    yield from scripted(browser, HARNESS)


def by_key(records):
    return {(record["collection"], record["id"]): record for record in records}


@quick
@given(entries)
def test_a_file_gives_back_what_was_saved_however_it_is_laid_out(js, records):
    text = js("write", records)
    assert by_key(js("read", text)) == by_key(records)
    assert js("read", json.dumps(json.loads(text), sort_keys=True, indent="\t")) == js("read", text)


@quick
@given(entries, st.data())
def test_damage_is_refused_unless_it_changed_nothing(js, records, data):
    text = js("write", records)
    start = data.draw(st.integers(0, len(text) - 1))
    damaged = text[:start] + data.draw(st.text('01at"{},: ', max_size=2)) + text[start + data.draw(counts) :]
    result = js("read", damaged)
    assert isinstance(result, str) or by_key(result) == by_key(records)


@quick
@given(entries, entries)
def test_an_import_loses_nothing_unsaid_and_a_second_one_changes_nothing(js, mine, theirs):
    merged = js("merged", mine, theirs)
    assert js("merged", mine, theirs, theirs) == merged
    reported = [conflict["theirs"] for conflict in js("conflicts", mine, theirs)]
    for record in mine + theirs:
        kept = by_key(merged)[record["collection"], record["id"]]
        if record["collection"] == "exercises":
            assert all(kept["value"][key] >= record["value"][key] for key in ("attempts", "hints", "solved"))
            assert {*kept["value"]["beliefs"]} >= {*record["value"]["beliefs"]}
        else:
            assert kept["value"] == record["value"] or (record in reported and kept in mine)


def test_ten_times_the_answers_cost_ten_times_the_work_and_a_keystroke_no_more(js):
    def uses(count):
        return js("uses", [{"collection": "edits", "id": str(n), "at": 1, "value": "x"} for n in range(count)])

    (usual, keystroke), (tenfold, keystroke_then) = uses(200), uses(2000)
    assert tenfold <= 12 * usual
    assert keystroke_then == keystroke


def test_refused_changes_are_saved_once_there_is_room_and_a_torn_record_costs_only_itself(js):
    assert js("recovery") == ["full", None, ["a", "b"]]
