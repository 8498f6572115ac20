"""The imports, arguments and context keys that must be written another way."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from dagschool.analysis.code import last_name, tree
from dagschool.analysis.context import Read
from dagschool.errors import Location
from dagschool.loading import DagFile, LoadedDag
from dagschool.loading.airflow_modules import why_removed
from dagschool.migration.changes import argument_location, change
from dagschool.protocol.review import Change
from dagschool.sdk.arguments import rename_advice
from dagschool.versions import OLD_ARGUMENTS, OLD_ATTRIBUTES, OLD_CONTEXT_KEYS, OLD_RULES

_OLD_NAMES = OLD_CONTEXT_KEYS | OLD_ATTRIBUTES


def required_renames(loaded: LoadedDag, reads: list[Read]) -> Iterator[Change]:
    environment = loaded.file.environment
    for file, source in environment.sources.items():
        yield from (change("spelling", Location(file, line), message) for line, message in _in_file(source))
    own = {loaded.dag.location, *(task.location for task in loaded.dag.tasks)}
    for name, call in environment.old_arguments:
        if call in own or call not in _locations(loaded.file):
            advice = rename_advice(name) if name in OLD_ARGUMENTS else "Write logical_date= instead."
            message = f"The argument `{name}` is gone. {advice}"
            yield change("spelling", argument_location(loaded, call, [name]), message)
    for name, location in reads:
        if advice := _OLD_NAMES.get(name, ""):
            yield change("spelling", location, f"`{name}` is gone, so a task that reads it fails. {advice}")


@lru_cache(maxsize=1)
def _locations(file: DagFile) -> set[Location]:
    dags = [loaded.dag for loaded in file.dags.values()]
    return {dag.location for dag in dags} | {task.location for dag in dags for task in dag.tasks}


@lru_cache(maxsize=256)
def _in_file(source: str) -> list[tuple[int, str]]:
    """An import inside a task's function counts too, though it fails only when the task runs."""
    found, guarded = [], set[ast.AST]()
    for node in ast.walk(tree(source)):
        match node:
            case ast.Try(body=body, handlers=handlers) if any("Import" in ast.unparse(h.type or h) for h in handlers):
                guarded.update(body, *(handler.body for handler in handlers))  # written for both versions
            case ast.ImportFrom(module=str(module), names=aliases, level=0) if node not in guarded:
                found += [(each.lineno, message) for each in aliases if (message := _removed(module, each.name))]
            case ast.Import(names=aliases) if node not in guarded:
                found += [(each.lineno, message) for each in aliases if (message := _removed(each.name, ""))]
            case ast.Attribute(attr=name) if last_name(node.value) == "TriggerRule" and name.lower() in OLD_RULES:
                found.append((node.lineno, _old_rule(name.lower())))
            case ast.Attribute(value=ast.Attribute() as owner, attr=name) if ast.unparse(owner).startswith("airflow."):
                found += [(node.lineno, message) for message in [_removed(ast.unparse(owner), name)] if message]
            case ast.keyword("trigger_rule", ast.Constant(str(rule))) if rule in OLD_RULES:
                found.append((node.lineno, _old_rule(rule)))
            case ast.Dict(keys=keys, values=values):
                for key, value in zip(keys, values, strict=True):
                    if getattr(key, "value", None) == "trigger_rule" and str(getattr(value, "value", "")) in OLD_RULES:
                        found.append((value.lineno, _old_rule(getattr(value, "value", ""))))
            case ast.keyword("sla" | "sla_miss_callback" as name, value) if ast.unparse(value) != "None":
                found.append(
                    (node.lineno, f"Airflow 3 has no SLAs, so `{name}` does nothing. Give the DAG a `deadline`.")
                )
    return found


def _removed(module: str, name: str) -> str | None:
    advice = why_removed(module, "" if name == "*" else name) or (name and why_removed(f"{module}.{name}", ""))
    return f"`{f'{module}.{name}'.rstrip('.*')}` is gone. {advice}" if advice else None


def _old_rule(rule: str) -> str:
    return f"The trigger rule `{rule}` is gone. Write `{OLD_RULES[rule]}`."
