"""Renames a database's ids so that they are easy to confuse: one holds another, or differs only in case."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from dagschool.sql.databases import Tables


def id_kind(column: str) -> str | None:
    """Which ids a column holds, if any: `upstream_task_id` holds those of `task_id`."""
    return "_".join(column.split("_")[-2:]) if column.endswith(("_id", "_name")) else None


def with_similar_ids(tables: Tables, columns: Mapping[str, list[str]], solution: str, random: Random) -> Tables:
    """Different ids stay different. An id that the solution names is kept, and the others are made to resemble it."""
    kinds = {name: [id_kind(column) for column in columns[name]] for name in tables}
    ids: dict[str, set[str]] = defaultdict(set)
    for name, rows in tables.items():
        for place, kind in enumerate(kinds[name]):
            if kind:
                ids[kind].update(row[place] for row in rows if isinstance(row[place], str))
    renamed: dict[tuple[str | None, object], str] = {}
    for kind, values in ids.items():
        shuffled = random.sample(sorted(values), len(values))
        free = [value for value in shuffled if f"'{value}'" not in solution]
        for model in [value for value in shuffled if value not in free][:1] or free[-1:]:
            similar = [f"{model}_eu", f"{model}2", f"2{model}", f"old_{model}", model.upper(), model.replace("_", "-")]
            unused = [name for name in dict.fromkeys(random.sample(similar, len(similar))) if name not in values]
            renamed.update(zip(((kind, value) for value in free if value != model), unused, strict=False))
    return {
        name: [tuple(renamed.get(cell, cell[1]) for cell in zip(kinds[name], row, strict=True)) for row in rows]
        for name, rows in tables.items()
    }
