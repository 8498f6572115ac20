"""Who posted each code in a chat log.

Chat programs have no common format, so a name is a best guess. It only labels a learner: counting rests on the codes.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from dagschool.results.codes import Found, find_codes

LONGEST_HEADING = 160  # Who is speaking is said within so many characters of a line's start.

_DATE = r"(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\d\d?/\d\d?|[A-Z][a-z]{2} \d\d?, \d{4}|Today|Yesterday|[A-Z][a-z]{2,5}day)"
_TIME = rf"[\[(]?(?:{_DATE},? (?:at )?)?\d\d?:\d\d(?::\d\d)?(?: ?[AaPp]\.?[Mm]\b\.?)?[\])]?"
_STAMPED = [
    re.compile(pattern)
    for pattern in (
        rf"(?:{_TIME} ?From |From (?=.* to ))(?P<name>.+?)(?: ?[Tt]o [^:]+)? ?:.*",  # Zoom's saved chat
        rf"(?P<name>.+?) to (?:Everyone|Me|You|Hosts and panelists)\b[^:]*(?:{_TIME})?:?",  # Zoom's window
        rf"{_TIME} ?(?:- )?(?P<name>[^\d :][^:]*?) ?:(?: .*)?",  # Zoom's recordings, compact Slack and Discord
        rf"(?=\[){_TIME}(?<=\]) (?P<name>[^:]+)",  # Teams
        r"<[@+]?(?P<name>[^<>]+)>(?: .*)?",  # IRC
    )
]
_NAME_THEN_TIME = re.compile(rf"(?P<name>.+?)(?: [—\u2013-]|,)? ?{_TIME}(?: ?(?:Edited|\(edited\)))?")
_TIME_ALONE = re.compile(rf"(?::\w+: )?{_TIME}")  # Slack puts a status emoji first.
_LABEL = re.compile(r"(?P<name>[^:]+?)(?::(?: .*)?| [—\u2013-] ?)")
_CHATTER = re.compile(
    r"(?i:\b(?:again|code|done|hello|here|hi|latest|mine|now|ok|oops|results?|sorry|thanks|this|updated?)\b)"
    r"|\b(?:I|at|back|by|in|is|the|to|until)\b|[?!]$"
)
_DECORATION = " *_~`\"'“”([\ufeff\u200b\u200e\u200f"


class Post(NamedTuple):
    name: str | None
    line: int
    text: str
    code: Found


def posts(log: str) -> Iterator[Post]:
    log = log.replace("\r\n", "\n").replace("\r", "\n")
    speaker = _Speaker()
    position, line = 0, 1
    for code in find_codes(log):
        *lines, lead = log[position : code.start].split("\n")
        # What follows a code on its line, such as a closing backtick, names nobody.
        for text in lines[1:] if position else lines:
            speaker.read(_tidy(text))
        if lines or not position:
            speaker.read_lead(_tidy(lead))
        text = log[code.start : code.end]
        yield Post(speaker.name, line + len(lines), text, code)
        speaker.has_posted, speaker.candidate = True, None
        position, line = code.end, line + len(lines) + text.count("\n")


class _Speaker:
    """Follows a log line by line."""

    def __init__(self) -> None:
        self.name: str | None = None
        self.headed = False  # The name came from a heading, and holds for the lines below it.
        self.has_posted = False
        self.has_spoken = True
        self.candidate: str | None = None  # The line before, if it could be a name.

    def read(self, text: str) -> None:
        if not text:
            return
        candidate, self.candidate = self.candidate, None
        if _TIME_ALONE.fullmatch(text):
            if candidate:
                self._become(candidate, headed=True)
        elif not self._read_speaker(text):
            # The first line under a heading is a message, however much it looks like a name.
            self.candidate = text if self.has_spoken and _could_be_name(text) else None
            self.has_spoken = True

    def read_lead(self, text: str) -> None:
        """Read what stands before a code on its line."""
        if not self._read_speaker(text):
            name = text if _could_be_name(text) and not _TIME_ALONE.fullmatch(text) else self.candidate
            if name and (self.name is None or self.has_posted) and (not self.headed or _is_full_name(name)):
                self._become(name, headed=False)
        self.has_spoken = True

    def _read_speaker(self, text: str) -> bool:
        if _TIME_ALONE.fullmatch(text):
            return False
        if stamped := next(filter(None, (pattern.fullmatch(text) for pattern in _STAMPED)), None):
            self._become(stamped["name"], headed=True)
        elif (timed := _NAME_THEN_TIME.fullmatch(text)) and _could_be_name(timed["name"]):
            self._become(timed["name"], headed=True)
        elif (label := _LABEL.fullmatch(text)) and self._takes_label(label["name"]):
            self._become(label["name"], headed=False)
        else:
            return False
        return True

    def _takes_label(self, name: str) -> bool:
        """Under a heading, `Finally: ...` is more likely to be that speaker's words than someone called Finally."""
        return _could_be_name(name) and (not self.headed or self.has_posted or _is_full_name(name))

    def _become(self, name: str, headed: bool) -> None:
        self.name, self.headed = name.strip(" *") or None, headed
        self.has_posted, self.has_spoken = False, not headed


def _tidy(text: str) -> str:
    text = " ".join(text[:LONGEST_HEADING].replace("**", "").split())
    return text.lstrip(" >\ufeff\u200b\u200e\u200f").rstrip(_DECORATION)


def _could_be_name(text: str) -> bool:
    return any(map(str.isalnum, text)) and len(text) <= 80 and text.count(" ") < 5 and not _CHATTER.search(text)


def _is_full_name(text: str) -> bool:
    return " " in text and text.istitle()
