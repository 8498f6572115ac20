"""Reports an error by the guest's own lines, with none of the engine's."""

import traceback

from dagschool.errors import Refusal
from dagschool.sdk.guest import Guest

MOST_FRAMES = 8


def describe(error: BaseException) -> str:
    text = str(error.msg if isinstance(error, SyntaxError) else error)
    return f"{type(error).__name__}: {text[:2000]}" if text else type(error).__name__


def as_refusal(error: BaseException, visitor: Guest, source: str) -> Refusal:
    frames = [
        (frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__) if visitor.owns(frame.f_globals)
    ][-MOST_FRAMES:]
    lines, report, last = source.splitlines(), ["Traceback (most recent call last):"], None
    places = [(code.co_filename, line, f", in {code.co_name}") for code, line in frames]
    if isinstance(error, SyntaxError) and error.filename == visitor.filename:
        places.append((visitor.filename, error.lineno or 1, ""))
    for filename, line, function in places:
        report.append(f'  File "{filename}", line {line}{function}')
        if filename == visitor.filename:
            last = line
            report += [f"    {text.strip()}" for text in lines[line - 1 : line]]
    if isinstance(error, Refusal):
        return Refusal(str(error), error.line or last, error.traceback)
    return Refusal(describe(error), last, "\n".join([*report, describe(error)]) if places else "")
