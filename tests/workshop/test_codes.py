import textwrap
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.catalogue import exercise_ids
from dagschool.service import handle
from dagschool.workshop import codes, known_ids
from dagschool.workshop.codes import ALPHABET, encode, find_codes
from dagschool.workshop.report import Report, Work

quick = settings(max_examples=60, derandomize=True, deadline=None)

unlisted = st.text("abcé-_0", min_size=1, max_size=12)
counts = st.integers(0, 5) | st.integers(0, 2**53 - 1)
beliefs = st.frozensets(st.sampled_from(known_ids.BELIEFS) | unlisted, max_size=3)
works = st.builds(Work, st.booleans(), st.booleans(), counts, counts, beliefs)
words = st.integers(0, 2**32 - 1)
reports = st.builds(
    Report,
    words,
    words,
    st.dictionaries(st.sampled_from(known_ids.EXERCISES) | unlisted, works, max_size=8),
    st.text(st.characters(codec="utf-8"), max_size=8),
)

FIRST_RELEASE = Report(
    0xC0FFEE,
    1_798_761_600,
    {
        "predict-failed-night": Work(True, False, 2, 0, frozenset({"states-alike"})),
        "repair-the-join": Work(False, True, 7, 3, frozenset({"rule-name", "of-our-own"})),
        "where-the-skip-began": Work(True, False, 1, 0),
        "a-local-exercise": Work(hints=1),
    },
)
FIRST_CODE = "DSR1-ACPADAP73TLG3WIAKRQOAFSCFQS23DPMNQWYLLFPBSXEY3JONSZ2QRIQI2EC3PMYWW65LSFVXXO3UWKT74DC4PAMA"


def read(text):
    return [found.report or found.problem for found in find_codes(text)]


@quick
@given(reports)
def test_a_code_opens_as_the_report_that_made_it(report):
    assert read(encode(report)) == [report]


@quick
@given(
    reports,
    st.sampled_from([str.lower, str.upper, str.title]),
    st.integers(1, 80),
    st.sampled_from(["\n", "\r\n", "\r\n> ", "\n\t", " ", "\u200b", "\u00ad", "-\n", "*", "_", "`\n`"]),
    st.sampled_from(["{}", "`{}`", "**{}**", "_{}_", "~{}~", "```\n{}\n```", "(“{}”).", "mine:{}thanks", "{}\nAda"]),
)
def test_a_code_survives_what_chat_programs_do(report, case, width, break_, frame):
    broken = break_.join(textwrap.wrap(case(encode(report)), width, break_on_hyphens=False))
    assert read(frame.format(broken)) == [report]


@quick
@given(reports, st.data())
def test_a_damaged_code_is_refused_and_the_next_still_opens(report, data):
    code = encode(report)
    at = data.draw(st.integers(len("DSR1-"), len(code) - 1))
    other = data.draw(st.sampled_from(ALPHABET.replace(code[at], "") + "01é"))
    changed, cut = code[:at] + other + code[at + 1 :], code[:at]
    assert read(f"{changed}\n0\n{cut}\n0\n{code}") == [codes.DAMAGED, codes.DAMAGED, report]
    assert read(cut + code)[-1] == report


@quick
@given(st.text("01", max_size=400))
def test_any_bits_under_a_sound_checksum_are_read_or_refused(bits):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(codes, "pack", lambda _: "0" * 64 + bits)
        assert len(read(encode(FIRST_RELEASE))) == 1


def test_a_code_from_the_first_release_opens_whole():
    assert read(FIRST_CODE) == [FIRST_RELEASE]


def test_the_known_ids_have_only_grown_at_their_end():
    """After adding names, add a line here for the new length. Never change a line."""
    for names, length, digest in [
        (known_ids.EXERCISES, 138, 0x3868642D),
        (known_ids.EXERCISES, 205, 0x378D3582),
        (known_ids.BELIEFS, 17, 0x62E98A14),
    ]:
        assert crc32(" ".join(names[:length]).encode()) == digest
        assert len(set(names)) == len(names)


def test_a_later_release_reads_an_old_code_and_an_earlier_one_refuses_what_it_cannot_name(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(known_ids, "EXERCISES", [*known_ids.EXERCISES, "brand-new", "a-local-exercise"])
        assert read(FIRST_CODE) == [FIRST_RELEASE]
        new_work, old_work = (Report(1, 1, {name: Work(True)}) for name in ("brand-new", "repair-the-join"))
        text = f"{encode(new_work)} {encode(old_work)} DSR2-ABCDEF"
    assert read(text) == [codes.FOREIGN, old_work, codes.NEWER]


def test_known_ids_in_another_order_never_give_the_wrong_exercise(monkeypatch):
    monkeypatch.setattr(known_ids, "EXERCISES", known_ids.EXERCISES[::-1])
    assert read(FIRST_CODE) == [codes.FOREIGN]


def test_a_hard_won_course_fits_in_a_short_message():
    struggle = [Work(True, False, 1), Work(True, False, 3, 1, frozenset({"rule-name"})), Work(False, True, 5, 3)]
    report = Report(1, 1, {name: struggle[index % 3] for index, name in enumerate(exercise_ids())})
    assert len(encode(report)) < 1000, "Add new exercises to the end of known_ids.py."


@pytest.mark.parametrize(
    ("exercises", "words"),
    [
        ([], "exercises` must be a mapping"),
        ({"a": {"solved": True}}, "exercises.a` needs `attempts`"),
        ({"a b": {"solved": True, "solutionSeen": False, "attempts": 1, "hints": 0, "beliefs": []}}, "'a b'"),
    ],
)
def test_bad_records_are_refused_by_name(exercises, words):
    assert words in handle({"op": "result_code", "sender": 1, "made_at": 1, "exercises": exercises})["error"]["message"]
