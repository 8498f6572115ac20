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


def as_refusal(error: BaseException, environment: Environment, source: str) -> Refusal:
    frames = [
        (frame.f_code, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if environment.owns(frame.f_globals)
    ][-MAX_FRAMES:]
    lines, report, last = source.splitlines(), ["Traceback (most recent call last):"], None
    places = [(code.co_filename, line, f", in {code.co_name}") for code, line in frames]
    if isinstance(error, SyntaxError) and error.filename == environment.filename:
        places.append((environment.filename, error.lineno or 1, ""))
    for filename, line, function in places:
        report.append(f'  File "{filename}", line {line}{function}')
        if filename == environment.filename:
            last = line
            report += [f"    {text.strip()}" for text in lines[line - 1 : line]]
    if isinstance(error, Refusal):
        return Refusal(str(error), error.line or last, error.traceback, environment.filename)
    return Refusal(describe(error), last, "\n".join([*report, describe(error)]) if places else "", environment.filename)
