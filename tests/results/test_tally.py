import csv
import io

import pytest

from dagschool.results.codes import DAMAGED, encode
from dagschool.results.report import Report, Work
from dagschool.results.tally import MAX_CHARACTERS
from dagschool.service import handle

COURSE = [
    {"id": "repair-the-join", "title": "Repair the join", "lesson": "Branches"},
    {"id": "why-no-log", "title": "Why no log?", "lesson": "Failures"},
]
SOLVED = Work(solved=True, attempts=1)
STUCK = Work(attempts=4, hints=2, beliefs=frozenset({"rule-name"}))
NAMES = ["Ada Byron", "josé_91", "李雷", "O'Neil, Pat (Guest)"]

STYLES = {
    "zoom saved": "10:15:32 From {name} to Everyone:\n\t{text}",
    "zoom dated": "2027-01-04 10:15:32 From {name} to Me(Direct Message):\n\t{text}",
    "zoom old": "10:15:32\t From  {name} : {text}",
    "zoom recording": "00:12:33\t{name}:\t{text}",
    "zoom window": "{name} to Everyone 10:15 AM\n{text}",
    "zoom window, dated": "{name} to Everyone (Jan 4, 2027, 10:15 AM)\n{text}",
    "teams": "[10:15 AM] {name}\n{text}\n",
    "teams dated": "[04/01/2027 10:15] {name}\n    {text}\n",
    "teams window": "{name}\nYesterday 10:15\n\n{text}",
    "slack": "{name}  [10:15 AM]\n{text}",
    "slack window": "{name}\n:palm_tree:  10:15\u202fAM\n{text}",
    "slack continued": "{name}\n  10:15 AM\nmorning all\n10:16\n{text}",
    "meet": "{name}\n10:15 AM\n{text}",
    "meet saved": "00:01:02.000,00:01:05.000\n{name}: {text}\n",
    "discord": "{name} — Today at 10:15 AM\n{text}",
    "discord dated": "{name} — 04/01/2027 10:15\n{text}",
    "discord compact": "[10:15 AM]{name}: {text}",
    "irc": "<{name}> {text}",
    "plain": "{name}: {text}",
    "bold": "**{name}**: {text}",
}
MESSAGES = ["{}", "my code: `{}` thanks", "stuck on the join, back at 10:30\nHere you go\n```\n{}\n```", "**{}**\nlol"]


def code(sender, made_at=1, **exercises):
    return encode(Report(sender, made_at, {name.replace("_", "-"): work for name, work in exercises.items()}))


def tally(log):
    return handle({"op": "tally", "log": log, "course": COURSE})


def names(log):
    return [learner["name"] for learner in tally(log)["learners"]]


@pytest.mark.parametrize("style", STYLES)
def test_each_code_gets_the_name_of_whoever_posted_it(style):
    say = STYLES[style].format
    for turn in range(len(MESSAGES)):
        lines = []
        for sender, name in enumerate(NAMES):
            message = MESSAGES[(sender + turn) % len(MESSAGES)].format(code(sender))
            lines += [say(name=name, text=message), say(name="Host", text="is the wifi down?")]
        log = "\n".join(lines)
        assert names(log) == NAMES
        assert tally("\ufeff" + log.replace("\n", "\r\n")) == tally(log)


@pytest.mark.parametrize("style", ["{name}\n{text}\n", "{name} {text}", "{name} - {text}"])
def test_a_list_made_by_hand_has_names_too(style):
    assert names("\n".join(style.format(name=name, text=code(n)) for n, name in enumerate(NAMES))) == NAMES


def test_a_learner_counts_once_by_their_latest_code_even_if_an_older_one_is_quoted_later():
    old, new = code(1, 100, repair_the_join=STUCK), code(1, 200, repair_the_join=SOLVED)
    result = tally(f"Ada: {old}\nAda: {new}\nHost: > {old}")
    assert result["learners"] == [{"name": "Ada", "solved": 1, "stuck": 0}]
    assert result["codes"] == 3
    assert result["doubts"] == ["Codes from the browser of Ada were also posted by Host. They count once."]


def test_learners_with_the_same_progress_count_apart_with_one_name_or_none():
    first, second = code(1, repair_the_join=STUCK), code(2, repair_the_join=STUCK)
    assert names(f"{first} {second}") == ["Unnamed", "Unnamed (2)"]
    result = tally(f"Sam: {first}\nSam: {second}")
    assert [each["name"] for each in result["exercises"][0]["stuck"]] == ["Sam", "Sam (2)"]
    assert "2 browsers carry the name Sam" in result["doubts"][0]


def test_a_name_that_looks_like_a_namesakes_label_still_counts_apart():
    named = enumerate(["Sam", "Sam (2)", "Sam"])
    result = tally("\n".join(f"{name}: {code(number, repair_the_join=STUCK)}" for number, name in named))
    assert [each["name"] for each in result["exercises"][0]["stuck"]] == ["Sam", "Sam (2)", "Sam (3)"]


def test_the_tally_says_who_is_stuck_where_and_which_beliefs_are_common():
    rare = Work(True, True, 2, 0, frozenset({"states-alike", "rule-name"}))
    result = tally(
        f"Ada: {code(1, why_no_log=rare, repair_the_join=STUCK)}\n"
        f"Ben: {code(2, repair_the_join=STUCK, since_removed=SOLVED)}\n"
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
    assert [each["name"] for each in result["learners"]] == ["Ada", "Cy"]
    assert result["unread"] == [{"name": "Ben", "line": 5, "excerpt": code(2)[:16], "problem": DAMAGED}]


def test_in_the_export_text_stays_text():
    risky = ['=HYPERLINK("x","y")', "+1+2", "-2+3", "@SUM(A1)", "\uff1d1+1", "007", "1e5", "TRUE", "March 1"]
    plain = ["Zoë Ng", 'Pat "P", Jr; =1', "李雷", "Mark"]
    lines = [f"10:15:32 From {name} to Everyone:\n{code(n, why_no_log=STUCK)}" for n, name in enumerate(risky + plain)]
    text = handle({"op": "tally_csv", "log": "\n".join([*lines, f"Idle: {code(99)}"]), "course": COURSE})["csv"]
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
