"""The model tests without one of their assertions. If they still pass, no broken version calls for it."""

import ast
from collections.abc import Iterator

from dagschool.grading.verdict import Json


def mutants(check: Json) -> Iterator[tuple[str, str]]:
    lines = check["solution"].splitlines()
    for node in ast.walk(ast.parse(check["solution"])):
        if isinstance(node, ast.Assert | ast.With):
            before, after = lines[: node.lineno - 1], lines[node.end_lineno :]
            yield f"drop {lines[node.lineno - 1].strip()}", "\n".join([*before, " " * node.col_offset + "pass", *after])
