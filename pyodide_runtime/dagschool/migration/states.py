"""The tasks that end another way, though nothing in them needs a new name."""

import ast
from collections.abc import Iterator
from functools import lru_cache

from dagschool.analysis.code import Code, body_nodes, last_name, tree
from dagschool.errors import Refusal
from dagschool.loading import DagBag, LoadedDag
from dagschool.migration.changes import change
from dagschool.protocol.review import Change
from dagschool.simulation import simulate

_DATABASE = {"create_session", "provide_session", "Session"}
_MODELS = {"DagRun", "TaskInstance", "XCom", "DagModel"}


def state_changes(old: LoadedDag, new: LoadedDag, code: Code, gaps: list[str]) -> Iterator[Change]:
    try:
        before, after = _states(old), _states(new)
    except Refusal as refusal:
        gaps.append(f"Its states were not compared. {refusal}")
        before = after = {}
    for task_id in (each for each in before if before[each] != after.get(each)):
        row = (f"`{task_id}`, when nothing fails", before[task_id], after.get(task_id, "not in the DAG"))
        yield change("states", old.graph.tasks[task_id].location, f"`{task_id}` ends another way.", [row])
        break  # the rest follow from the first
    functions = {function.value: function for task in old.dag.tasks for function in code.of_task(task)}
    for function in functions.values():
        from_airflow = _airflow_names(old.file.environment.sources[function.value.__code__.co_filename])
        for node in [*getattr(function.node, "decorator_list", ()), *body_nodes(function.node)]:
            if isinstance(node, ast.expr) and (found := _silent_change(node, from_airflow)):
                yield change("states", function.location(node), found[0], [("The task", *found[1:])])


def _states(loaded: LoadedDag) -> dict[str, str]:
    if not loaded.graph.tasks:
        return {}
    run = simulate(DagBag.of_one(loaded), {"what_if": True}).runs[0]
    counts = {task_id: len(instances) for task_id, instances in run.instances.items()}
    return {
        task_id: f"{run.state_of(task_id)}{f', in {count} instances' * (count > 1)}"
        for task_id, count in counts.items()
    }


def _silent_change(node: ast.expr, from_airflow: set[str]) -> tuple[str, str, str] | None:
    match node:
        case ast.Call(ast.Attribute(ast.Name("sys"), "exit"), [] | [ast.Constant(0 | None)]):
            return "`sys.exit(0)` now fails a task. Use `return`.", "success", "failed"
        case ast.Call(ast.Attribute(attr="xcom_pull"), [], keywords) if {k.arg for k in keywords} <= {"key", "default"}:
            message = "`xcom_pull` with no `task_ids` now reads only the task's own XComs. Name the task that pushes."
            return message, "gets any task's value", "gets None"
        case ast.Call(ast.Attribute(ast.Name("XCom"), "get_one"), _, keywords) if "XCom" in from_airflow and any(
            keyword.arg == "execution_date" for keyword in keywords
        ):
            return "`XCom.get_one` no longer takes `execution_date`. Pass `run_id`.", "gets the value", "failed"
        case ast.Call(ast.Attribute(ast.Name(model), "find" | "get_many")) if model in _MODELS & from_airflow:
            pass
        case ast.Call(ast.Attribute(ast.Name("settings"), "Session")) if "settings" in from_airflow:
            pass
        case ast.Name() if last_name(node) in _DATABASE & from_airflow:
            pass
        case _:
            return None
    return "A task can no longer read the metadata database. Use `ti` or the REST API.", "can read it", "failed"


@lru_cache(maxsize=256)
def _airflow_names(source: str) -> set[str]:
    imports = (node for node in ast.walk(tree(source)) if isinstance(node, ast.ImportFrom))
    return {each.name for node in imports if str(node.module).startswith("airflow") for each in node.names}
