"""Draws the graphs that a page is known to show, so that they appear with it and need no Mermaid."""

import json
import re
import subprocess
from functools import cache
from html import unescape
from typing import Any

from dagschool.errors import Refusal
from dagschool_tools.bundling.scripts import HERE, WEB, esbuild
from dagschool_tools.pages.html import json_attribute

_GRAPH = re.compile(r'"mermaid":("(?:[^"\\]|\\.)*")')  # in a component's props


def with_drawings(html: str) -> str:
    if not (graphs := sorted({json.loads(unescape(found)) for found in _GRAPH.findall(html)})):
        return html
    return f"{html}<div hidden data-drawings={json_attribute(draw('graphs', texts=graphs))}></div>"


def draw(kind: str, **job: object) -> dict[str, Any]:
    """Run a job of `draw_graphs.mjs`."""
    node = _node()
    assert node.stdin and node.stdout
    print(json.dumps({"kind": kind, **job}), file=node.stdin, flush=True)
    if not (reply := node.stdout.readline()):
        raise Refusal("Mermaid could not draw a graph.")
    drawn: dict[str, Any] = json.loads(reply)
    if "error" in drawn:
        raise Refusal(f"Mermaid cannot draw this. {drawn['error']}")
    return drawn


@cache
def _node() -> subprocess.Popen[str]:
    """One process for the whole build. It ends when its input does."""
    entry = HERE / "draw_graphs.mjs"
    sources = [entry, WEB / "diagrams" / "drawing.ts"]
    folder = esbuild(entry.stem, sources, entryPoints=[str(entry)], external=["node:*"], outExtension={".js": ".mjs"})
    [script] = (folder / "out").iterdir()
    return subprocess.Popen(["node", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
