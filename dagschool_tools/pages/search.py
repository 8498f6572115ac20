"""What the site's search needs beyond the text of the pages."""

from html import escape

from dagschool.catalogue import load_exercise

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
