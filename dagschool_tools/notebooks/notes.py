"""Rewrites a lesson's notes and links in the Markdown that Jupyter knows."""

import re
from textwrap import indent

from dagschool_tools.notebooks.cells import folded
from dagschool_tools.pages.extension import NOTE_TITLES

# A fence is matched whole, so that nothing in it is taken for a note.
_FENCE_OR_NOTE = re.compile(
    r"^(?P<fence>`{3,}|~{3,})(?s:.*?)^(?P=fence)"
    r'|^(?P<mark>!!!|\?\?\?\+?) *(?P<kind>[\w-]+)[^"\n]*(?:"(?P<title>.*)")? *\n(?P<body>(?:(?: {4}|\t).*\n| *\n)*)',
    re.MULTILINE,
)
_BLOCK = re.compile(r"^ *(:::|(```+|~~~+) *(mermaid|\w+ +[\w-]+ *$))", re.MULTILINE)
_IMAGE = re.compile(r"!\[([^][]+)\]\([^)]*\)(?:\{[^}]*\})?")
_LINK = re.compile(r"\[(?P<words>[^][]+)\]\((?P<target>(?![a-z]+:)[^)#\s]*)(?P<anchor>#[^)]*)?\)")


def without_notes(markdown: str) -> str:
    """Notes become quotations or folds, and the instructor's are left out."""
    return _FENCE_OR_NOTE.sub(_note, markdown + "\n")


def _note(found: re.Match[str]) -> str:
    if found["fence"]:
        return found[0]
    if (kind := found["kind"].lower()) == "instructor":
        return ""
    title = found["title"] or NOTE_TITLES.get(kind, kind.capitalize())
    body = without_notes(re.sub(r"^( {4}|\t)", "", found["body"], flags=re.MULTILINE)).strip("\n")
    if _BLOCK.search(body):  # It may become a cell, which cannot lie inside another.
        return f"**{title}**\n\n{body}\n\n"
    if found["mark"] == "!!!":
        return indent(f"**{title}**\n\n{body}", "> ", lambda _: True) + "\n\n"
    return folded(title, body) + "\n\n"


def with_notebook_links(markdown: str) -> str:
    """A link to a lesson opens its notebook. Jupyter cannot link to the site's other pages, so it names them."""

    def link(found: re.Match[str]) -> str:
        target = found["target"]
        if not target.endswith(".md"):
            return found["words"] if not target else found[0]
        if target.startswith("../../"):
            return f"{found['words']} (on the site, under {target.split('/')[2].removesuffix('.md').capitalize()})"
        return f"[{found['words']}]({target.removesuffix('.md')}.ipynb)"

    return _LINK.sub(link, _IMAGE.sub(r"*A picture on the lesson's page: \1*", markdown))
