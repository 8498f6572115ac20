"""What the site's search needs beyond the text of the pages."""

from html import escape
from pathlib import Path

from dagschool.catalogue import load_exercise
from dagschool.errors import Refusal

LESSON_BOOST = 3
"""The lesson that teaches a term should come before the pages that only mention it."""


def exercise_entries(url: str, exercise_ids: list[str]) -> list[dict[str, str | int]]:
    """An entry for each exercise of a lesson. Search ranks by headings, and an exercise's title is not one."""
    return [
        {
            "location": f"{url}#exercise-{each}",
            "title": escape(load_exercise(each).title, quote=False),
            "text": "",
            "boost": LESSON_BOOST,
        }
        for each in exercise_ids
    ]


def fix_word_keys(site: Path) -> None:
    """Lunr joins a word's letters and numbered nodes into a key with nothing between them.

    Digits in words make two keys alike, and then an ordinary word, such as "time", finds nothing.
    """
    [worker] = site.glob("assets/javascripts/workers/search.*.js")
    script, joined = worker.read_bytes(), b"e=e+s+o.id"
    if script.count(joined) != 1:
        raise Refusal("Material's search has changed. See whether it still needs `fix_word_keys`.")
    worker.write_bytes(script.replace(joined + b"}", joined + b'+" "}'))
