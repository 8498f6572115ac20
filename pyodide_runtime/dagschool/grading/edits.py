"""Code that an author writes as changes to other code."""

from collections.abc import Mapping

from dagschool.errors import Refusal


def edited(code: str, edits: Mapping[str, str | None], owner: str) -> str:
    for old, new in edits.items():
        if (count := code.count(str(old))) != 1:
            raise Refusal(f"{owner} replaces {old!r}, which occurs {count} times. Make it occur once.")
        code = code.replace(str(old), "" if new is None else str(new))
    return code
