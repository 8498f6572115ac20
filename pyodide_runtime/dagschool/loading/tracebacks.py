"""Reports an error by the project's own lines, with none of the engine's."""

import re
import traceback

from dagschool.errors import Refusal
from dagschool.sdk.environment import Environment

MAX_FRAMES = 8
_SPACES = ("00A0", "2007", "2009", "200B", "202F")
_PASTED = re.compile(rf"U\+({'|'.join(_SPACES)}|201[89CD])")
_PASTED_ADVICE = (
    "That is a curly quote, as a word processor or a chat makes. Type a straight one in its place: \" or '.",
    "That is a special space, as comes with text copied from a web page. Replace each one with an ordinary space.",
)


def _kind(error: BaseException) -> str:
    """Airflow has none of the loader's own classes."""
    return next(cls.__name__ for cls in type(error).__mro__ if not cls.__module__.startswith("dagschool.loading"))


def describe(error: BaseException) -> str:
    text = str(error.msg if isinstance(error, SyntaxError) else error)
    if isinstance(error, SyntaxError) and (pasted := _PASTED.search(text)):
        text += ". " + _PASTED_ADVICE[pasted[1] in _SPACES]
    return f"{_kind(error)}: {text[:2000]}" if text else type(error).__name__


def as_refusal(error: BaseException, environment: Environment) -> Refusal:
    """Its line is in the DAG file. If the cause lies in another of the project's, the message says where."""
    sources, own = environment.sources, environment.filename
    places = [
        (frame.f_code.co_filename, line, f", in {frame.f_code.co_name}")
        for frame, line in traceback.walk_tb(error.__traceback__)
        if environment.owns(frame.f_globals)
    ]
    if isinstance(error, SyntaxError) and error.filename in sources:
        places.append((error.filename, error.lineno or 1, ""))
    elif isinstance(error, Refusal) and error.line:
        places.append((error.file or own, error.line, ""))
    own_line = next((line for filename, line, _ in reversed(places) if filename == own), None)
    filename, line, _ = places[-1] if places else (own, 0, "")
    where = f"In {filename}, line {line}: " if filename != own and filename in sources else ""
    if isinstance(error, Refusal):
        return Refusal(where + str(error), own_line, error.traceback, own)
    report = ["Traceback (most recent call last):"]
    for filename, line, function in places[-MAX_FRAMES:]:
        report.append(f'  File "{filename}", line {line}{function}')
        report += [f"    {text.strip()}" for text in sources.get(filename, "").split("\n")[line - 1 : line] if text]
    return Refusal(where + describe(error), own_line, "\n".join([*report, describe(error)]) if places else "", own)
