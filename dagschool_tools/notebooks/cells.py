"""The cells of a notebook, and the Python and Markdown that goes in them."""

import json
import keyword
import re
from collections.abc import Iterator, Mapping
from textwrap import indent
from typing import Any

Cell = dict[str, Any]

WIDTH = 88


def markdown(text: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": text.strip("\n")}


def code(source: str, *, collapsed: bool = False, raises: bool = False) -> Cell:
    """With `raises`, desktop Jupyter's Run All goes on past the cell's error. JupyterLite's stops there."""
    metadata: dict[str, Any] = {"jupyter": {"source_hidden": True}} if collapsed else {}
    metadata |= {"tags": ["raises-exception"]} if raises else {}
    return {
        "cell_type": "code",
        "metadata": metadata,
        "source": source.rstrip(),
        "execution_count": None,
        "outputs": [],
    }


def dag_cells(name: str, source: str, scenario: Mapping[str, Any], **looks: bool) -> Iterator[Cell]:
    """A `%%dag` cell. A scenario that is too long for its first line gets a cell above, collapsed against spoilers."""
    line = f"%%dag {name} {', '.join(_keywords(scenario))}".rstrip()
    if len(line) > WIDTH or "\n" in line:
        yield code(f"{name}_scenario = {call('dict', keys=scenario)}", collapsed=True)
        line = f"%%dag {name} **{name}_scenario"
    yield code(f"{line}\n{source}", **looks)


def fence(language: str, text: str) -> str:
    return f"````{language}\n{text.strip()}\n````"


def folded(title: str, text: str) -> str:
    return f"<details><summary>{title}</summary>\n\n{text}\n\n</details>"


def variable(name: str) -> str:
    name = re.sub(r"\W|^(?=\d)", "_", name)
    return f"{name}_" if keyword.iskeyword(name) or name in ("answer", "dagschool", "dict") else name


def call(function: str, *values: str, keys: Mapping[str, Any] | None = None) -> str:
    return _bracketed(f"{function}(", [*values, *_keywords(keys or {})], ")")


def _keywords(keys: Mapping[str, Any]) -> list[str]:
    return [f"{key}={literal(value)}" for key, value in keys.items()]


def literal(value: Any) -> str:
    """A value from YAML as a person would write it in Python. `pprint` would chop up SQL and code."""
    if isinstance(value, dict):
        return _bracketed("{", [f"{literal(key)}: {literal(each)}" for key, each in value.items()], "}")
    if isinstance(value, list):
        return _bracketed("[", [literal(each) for each in value], "]")
    if isinstance(value, str):
        lines = [json.dumps(line, ensure_ascii=False) for line in value.splitlines(keepends=True)]
        return _lines("(", lines, ")") if len(lines) > 1 else json.dumps(value, ensure_ascii=False)
    return repr(value)


def _bracketed(opening: str, items: list[str], closing: str) -> str:
    line = opening + ", ".join(items) + closing
    return line if len(line) <= WIDTH and "\n" not in line else _lines(opening, [f"{each}," for each in items], closing)


def _lines(opening: str, lines: list[str], closing: str) -> str:
    return "\n".join([opening, indent("\n".join(lines), "    ", lambda _: True), closing])
