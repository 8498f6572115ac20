"""The codes that were posted in a chat log, apart from those that a reaction or a reply only quotes the start of."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from dagschool.workshop.codes import find_codes
from dagschool.workshop.report import Report

SHORTENED = "The chat shows only its start, as a reaction or a reply does. Paste the message that holds all of it."
_UP_TO_THE_SENDER = 14  # The marker, the length and the browser's number: a start this long is one learner's.


class Post(NamedTuple):
    line: int
    text: str
    """The code as it stands in the log, without white space."""
    report: Report | None
    problem: str


def posts(log: str) -> Iterator[Post]:
    log = log.replace("\r\n", "\n").replace("\r", "\n")
    codes = list(find_codes(log))
    whole = sorted(_letters(log[code.start : code.end]) for code in codes if code.report)
    position, line = 0, 1
    for start, end, report, problem in codes:
        position, line = start, line + log.count("\n", position, start)
        if report is None:
            letters, shortened = _letters(log[start:end]), log.startswith(("...", "…"), end)
            if (shortened or len(letters) >= _UP_TO_THE_SENDER) and _starts_one_of(whole, letters):
                continue
            problem = SHORTENED if shortened else problem
        yield Post(line, "".join(log[start:end].split()), report, problem)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).upper()


def _starts_one_of(ordered: list[str], start: str) -> bool:
    at = bisect_left(ordered, start)
    return at < len(ordered) and ordered[at].startswith(start)
