import csv
import io

import pytest

from dagschool.service import handle
from dagschool.workshop.chat import SHORTENED
from dagschool.workshop.codes import DAMAGED, encode
from dagschool.workshop.report import Report, Work
from dagschool.workshop.tally import MAX_CHARACTERS

COURSE = [
    {"id": "repair-the-join", "title": "Repair the join", "lesson": "Branches"},
    {"id": "why-no-log", "title": "Why no log?", "lesson": "Failures"},
]
SOLVED = Work(solved=True, attempts=1)
STUCK = Work(attempts=4, hints=2, beliefs=frozenset({"rule-name"}))
NAMES = ["Ada Byron", "josé_91", "李雷", "O'Neil, Pat (Guest)"]

STYLES = [
    "10:15:32 From Roberto to Everyone:\n\t{}",
    "First Try: {}",
    "still stuck\n10:16\n{}",
    "{}",
]
MESSAGES = ["{}", "my code: `{}` thanks", "stuck on the join, back at 10:30\nHere you go\n```\n{}\n```", "**{}**\nlol"]


def code(sender, made_at=1, name="", **exercises):
    return encode(Report(sender, made_at, {key.replace("_", "-"): work for key, work in exercises.items()}, name))


def tally(log):
    return handle({"op": "tally", "log": log, "course": COURSE})


def names(log):
    return [learner["name"] for learner in tally(log)["learners"]]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("message", MESSAGES)
def test_a_name_comes_from_the_code_and_never_from_the_chat(style, message):
    log = "\n".join(style.format(message.format(code(sender, name=name))) for sender, name in enumerate(NAMES))
    assert names(log) == NAMES
    assert tally("\ufeff" + log.replace("\n", "\r\n")) == tally(log)


def test_a_code_without_a_name_is_listed_by_its_line():
    log = f"Ada:\n{code(1)} {code(2)}\nBen: {code(3)}"
    assert names(log) == ["No name, line 2", "No name, line 2 (2)", "No name, line 3"]
    assert tally(log)["doubts"] == []


@pytest.mark.parametrize("quote", ['Reacted to "{}..." with 👍', 'Replying to "my code: {}…"'])
@pytest.mark.parametrize("length", [8, 20])
def test_a_reaction_is_not_a_damaged_code(quote, length):
    posted = code(1, name="Ada", why_no_log=STUCK)
    reaction = f"10:16:02 From Ben to Everyone:\n\t{quote.format(posted[:length])}"
    assert tally(f"{posted}\n{reaction}") == tally(posted)
    assert [each["problem"] for each in tally(reaction)["unread"]] == [SHORTENED]


def test_a_learner_counts_once_by_their_latest_code_even_if_an_older_one_is_quoted_later():
    old, new = code(1, 100, "Ad", repair_the_join=STUCK), code(1, 200, "Ada", repair_the_join=SOLVED)
    result = tally(f"{old}\n{new}\nHost: > {old}")
    assert result["learners"] == [{"name": "Ada", "solved": 1, "stuck": 0}]
    assert result["codes"] == 3
    assert result["doubts"] == ["Codes from the browser of Ada also carry the name Ad. They count once."]


def test_learners_with_one_name_count_apart():
    named = enumerate(["Sam", "Sam (2)", "Sam"])
    result = tally("\n".join(code(number, name=name, repair_the_join=STUCK) for number, name in named))
    assert [each["name"] for each in result["exercises"][0]["stuck"]] == ["Sam", "Sam (2)", "Sam (3)"]
    assert "2 browsers carry the name Sam" in result["doubts"][0]


def test_a_name_is_tidied_and_a_long_one_is_refused():
    make = {"op": "result_code", "sender": 1, "made_at": 1, "exercises": {}}
    assert names(handle(make | {"name": " Ada\t Byron "})["code"]) == ["Ada Byron"]
    assert "40 characters" in handle(make | {"name": "a" * 41})["error"]["message"]


def test_the_tally_says_who_is_stuck_where_and_which_beliefs_are_common():
    rare = Work(True, True, 2, 0, frozenset({"states-alike", "rule-name"}))
    result = tally(
        f"{code(1, 1, 'Ada', why_no_log=rare, repair_the_join=STUCK)}\n"
        f"{code(2, 1, 'Ben', repair_the_join=STUCK, since_removed=SOLVED)}\n"
        f"Cy: {code(3)}"
    )
    counts = [
        (each["title"], each["solved"], each["helped"], len(each["stuck"]), each["untried"])
        for each in result["exercises"]
    ]
    assert counts == [("Repair the join", 0, 0, 2, 1), ("Why no log?", 1, 1, 0, 2), ("since-removed", 1, 0, 0, 2)]
    assert [(each["id"], each["names"], each["exercises"]) for each in result["beliefs"]] == [
        ("rule-name", ["Ada", "Ben"], ["repair-the-join", "why-no-log"]),
        ("states-alike", ["Ada"], ["why-no-log"]),
    ]


def test_a_damaged_code_is_named_and_the_rest_count():
    wrapped = code(1)[:20] + "\n" + code(1)[20:]
    result = tally(f"Ada 10:15\n{wrapped}\nBen 10:16\n{code(2)[:-9]}\nCy 10:17\n{code(3)}")
    assert [each["name"] for each in result["learners"]] == ["No name, line 2", "No name, line 7"]
    assert result["unread"] == [{"line": 5, "excerpt": code(2)[:16], "problem": DAMAGED}]


def test_in_the_export_text_stays_text():
    risky = ['=HYPERLINK("x","y")', "+1+2", "-2+3", "@SUM(A1)", "\uff1d1+1", "007", "1e5", "TRUE", "March 1"]
    plain = ["Zoë Ng", 'Pat "P", Jr; =1', "李雷", "Mark"]
    lines = [code(n, name=name, why_no_log=STUCK) for n, name in enumerate(risky + plain)]
    text = handle({"op": "tally_csv", "log": "\n".join([*lines, code(99, name="Idle")]), "course": COURSE})["csv"]
    assert text.startswith('\ufeff"Learner",') and text.endswith("\r\n")
    _, *rows, idle = csv.reader(io.StringIO(text))
    assert [row[0] for row in rows] == [f"'{name}" for name in risky] + plain
    assert rows[0][1:] == ["Failures", "Why no log?", "why-no-log", "Stuck", "4", "2", "rule-name"]
    assert (idle[0], idle[4]) == ("Idle", "Nothing tried")


def test_a_log_past_the_limit_is_refused():
    assert "1,000,000 characters" in tally("x" * (MAX_CHARACTERS + 1))["error"]["message"]
    assert "2,000 codes, and this has 2,001" in tally(f"{code(1)}\n" * 2001)["error"]["message"]


def test_the_browsers_python_makes_and_tallies_the_same_codes(pyodide):
    record = {"solved": False, "solutionSeen": False, "attempts": 4, "hints": 2, "beliefs": ["rule-name"]}
    make = {"op": "result_code", "sender": 2**32 - 1, "made_at": 1, "exercises": {"why-no-log": record}}
    count = {"op": "tally", "log": f"Zoë: {code(2**32 - 1, why_no_log=STUCK)}", "course": COURSE}
    assert pyodide.handle([make, count]) == [{"code": code(2**32 - 1, why_no_log=STUCK)}, handle(count)]
