"""The engine's and the checkers' sentences as HTML, for drills, notebooks and printed sheets."""

import re
from html import escape


def as_html(sentence: object) -> str:
    """Escaped for the inside of an element, with what is in backticks set as code."""
    return re.sub("`([^`]+)`", r"<code>\1</code>", escape(str(sentence), quote=False))
