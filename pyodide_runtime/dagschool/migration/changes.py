"""Builds a change, and finds its line."""

import ast
from collections.abc import Collection, Iterable
from functools import lru_cache

from dagschool.analysis.code import tree
from dagschool.errors import Location
from dagschool.loading import LoadedDag
from dagschool.protocol.review import Change, ChangeKind
from dagschool.schedules.formatting import Edit

Row = tuple[str, str, str]  # what is compared, on Airflow 2, and on Airflow 3


def change(
    kind: ChangeKind, location: Location, message: str, rows: Iterable[Row] = (), edits: Iterable[Edit] = ()
) -> Change:
    return {
        "kind": kind,
        "file": location.file,
        "line": location.line,
        "message": message,
        "comparisons": [{"what": what, "airflow2": old, "airflow3": new} for what, old, new in rows],
        "edits": list(edits),
    }


def argument_location(loaded: LoadedDag, call: Location, names: Collection[str]) -> Location:
    """Where one of these is written: in the call on that line, or else in a dict such as `default_args`."""
    sources = loaded.file.environment.sources
    for name in names:
        for line, lines_of_call in written_arguments(sources.get(call.file, "")).get(name, ()):
            if call.line in lines_of_call:
                return Location(call.file, line)
    for file in sorted(sources, key=lambda file: file != call.file):
        if found := [line for name in names for line, _ in written_arguments(sources[file]).get(name, ())]:
            return Location(file, max((line for line in found if line <= (call.line or 0)), default=found[0]))
    return call


@lru_cache(maxsize=256)
def written_arguments(source: str) -> dict[str, list[tuple[int, range]]]:
    """Each keyword and each key of a dict, with its line and the lines of its call."""
    found: dict[str, list[tuple[int, range]]] = {}
    for node in ast.walk(tree(source)):
        if isinstance(node, ast.Call):
            for keyword in node.keywords:
                lines = range(node.lineno, (node.end_lineno or 0) + 1)
                found.setdefault(keyword.arg or "", []).append((keyword.lineno, lines))
        elif isinstance(node, ast.Dict):
            for key in (key for key in node.keys if isinstance(key, ast.Constant)):
                found.setdefault(str(key.value), []).append((key.lineno, range(0)))
    return found
