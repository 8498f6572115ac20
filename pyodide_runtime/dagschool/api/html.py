"""Pieces of HTML for a notebook's output. Plain text is escaped wherever it goes in; only `Markup` is not.

Styles are inline and of the few kinds that Jupyter keeps when it reopens a notebook.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from dagschool.grading.markup import as_html

Output = dict[str, str]  # One thing to show, by media type.

# The hues of `web/diagrams/state.css`, dark enough to bear white text on a light page or a dark one.
COLOURS = {
    "success": "#15702f",
    "failed": "#c81420",
    "upstream_failed": "#a85500",
    "skipped": "#c2106e",
    "running": "#00708f",
    "up_for_retry": "#8f6400",
    "deferred": "#6b3fc4",
    "up_for_reschedule": "#0069a8",
}
NEUTRAL = "#5b6878"


class Displayable(ABC):
    """Something that Jupyter shows as pictures and tables, and a terminal as its `repr`."""

    @abstractmethod
    def _outputs(self) -> Iterator[Output]: ...

    def _ipython_display_(self) -> None:
        for number, output in enumerate(self._outputs()):
            publish({"text/plain": "" if number else repr(self)} | output)


def publish(output: Output) -> None:
    from IPython.display import publish_display_data

    publish_display_data(output)  # type: ignore[no-untyped-call]


def html(*parts: str) -> Output:
    # Jupyter would set the text between two dollar signs as mathematics.
    return {"text/html": str(Markup('<div class="mathjax_ignore tex2jax_ignore">{}</div>').format(joined(parts)))}


def joined(parts: Iterable[str]) -> Markup:
    return Markup().join(parts)


def prose(text: str) -> Markup:
    return Markup(as_html(text))


def paragraph(*parts: str) -> Markup:
    return Markup('<p style="margin:.4em 0">{}</p>').format(Markup(" ").join(parts))


def strong(text: str) -> Markup:
    return Markup("<strong>{}</strong>").format(text)


def listing(text: str) -> Markup:
    return Markup('<pre style="margin:.4em 0;white-space:pre-wrap">{}</pre>').format(text)


def folded(title: str, *parts: str) -> Markup:
    return Markup('<details><summary style="cursor:pointer">{}</summary>{}</details>').format(title, joined(parts))


def badge(text: str | None, state: str | None = None) -> Markup:
    colour = COLOURS.get(state or text or "", NEUTRAL)
    style = f"background-color:{colour};color:#fff;padding:.1em .55em;border-radius:1em;white-space:nowrap"
    return Markup('<span style="{}">{}</span>').format(style, text or "none")


def table(columns: Sequence[str], rows: Iterable[Iterable[object]]) -> Markup:
    def line(cell: str, values: Iterable[object]) -> Markup:
        shown = (Markup("<em>NULL</em>") if value is None else value for value in values)
        cells = (Markup('<{0} style="text-align:left">{1}</{0}>').format(cell, value) for value in shown)
        return Markup("<tr>{}</tr>").format(joined(cells))

    frame = Markup('<table style="margin:.4em 0;table-layout:auto"><thead>{}</thead><tbody>{}</tbody></table>')
    return frame.format(line("th", columns), joined(line("td", row) for row in rows))
