"""Small mechanical changes to a DAG exercise's solution, each of which its check should notice.

Trigger rules, dependencies and task bodies are changed throughout. Constants, operators, dates, arguments and
statements are changed only on lines that the starter lacks: those are the answer, and the rest is scenery.
"""

import ast
import re
from collections.abc import Iterator
from itertools import combinations

from dagschool.engine.rules import RULES
from dagschool.grading.verdict import Json
from dagschool.simulation import load_for

Change = tuple[str, ast.AST | list[ast.stmt]]
"""What to call a change, and what takes the node's place."""

SCALE_FROM = 60
LONDON = "Europe/London"
OPERATORS: dict[type, tuple[type, ...]] = {
    ast.Lt: (ast.LtE, ast.GtE),
    ast.LtE: (ast.Lt, ast.Gt),
    ast.Gt: (ast.GtE, ast.LtE),
    ast.GtE: (ast.Gt, ast.Lt),
    ast.Eq: (ast.NotEq, ast.GtE),
    ast.NotEq: (ast.Eq,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
}
# For the SQL and the templates inside strings.
STRING_SWAPS = {
    " >= ": " > ",
    " > ": " >= ",
    " <= ": " < ",
    " < ": " <= ",
    " AND ": " OR ",
    "data_interval_start": "data_interval_end",
    "data_interval_end": "data_interval_start",
    "day = ": "day >= ",
    "SELECT * ": "SELECT DISTINCT * ",
    "SUM(": "SUM(DISTINCT ",
    "sum(": "sum(DISTINCT ",
    "{{ ds }}": "{{ macros.datetime.now().date() }}",
}
# What a learner reads from the clock, in place of a run's dates.
NOW = "__import__('pendulum', globals()).now('UTC')"  # only the file's own imports get the simulated clock
CLOCK = {
    "ds": {"today": f"{NOW}.to_date_string()", "yesterday": f"{NOW}.subtract(days=1).to_date_string()"},
    "logical_date": {"now": NOW},
    "data_interval_start": {"a day ago": f"{NOW}.subtract(days=1)"},
    "data_interval_end": {"now": NOW},
}


def mutants(check: Json) -> Iterator[tuple[str, str]]:
    tree = ast.parse(check["solution"])
    given = {line.strip() for line in check["starter"].splitlines()}
    new_lines = {number for number, line in enumerate(check["solution"].splitlines(), 1) if line.strip() not in given}
    tasks = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and _is_task(node, tree)}
    in_messages = {part for node in ast.walk(tree) if _is_message(node) for part in ast.walk(node)}
    for node, owner in _walk(tree, "module"):
        changes = [*_rules(node), *_edges(node, tasks), *_emptied(node, tasks)]
        if hasattr(node, "lineno") and new_lines & {*range(node.lineno, getattr(node, "end_lineno", 0) + 1)}:
            changes += [
                *_constants(node),
                *_operators(node),
                *_zones(node),
                *(() if node in in_messages else _clock(node)),
                *_arguments(node, new_lines),
                *_statements(node, owner in tasks),
            ]
        for name, replacement in changes:
            yield f"{owner}: {name}", _replaced(tree, node, replacement)
    yield from _graph_changes(check, tree)


def _graph_changes(check: Json, tree: ast.Module) -> Iterator[tuple[str, str]]:
    """A dependency or a trigger rule that the solution does not have, set by a line at the end of the file."""
    dags = load_for(check["solution"], check.get("scenario", {})).dags
    source = "\n".join(_collecting_dags(tree))
    for dag_id, loaded in dags.items():
        graph, tasks = loaded.graph, f"_dags[{dag_id!r}].task_dict"
        for first, second in combinations(graph.tasks, 2):
            if first not in graph.upstream(second) and second not in graph.upstream(first):
                yield f"{dag_id}: add {first} >> {second}", f"{source}\n{tasks}[{first!r}] >> {tasks}[{second!r}]"
        for task_id, task in graph.tasks.items():
            if task.parents and task.trigger_rule == "all_success":
                for rule in ("all_done", "one_success")[: len(task.parents)]:
                    yield f"{task_id}: add rule {rule}", f"{source}\n{tasks}[{task_id!r}].trigger_rule = {rule!r}"


def _collecting_dags(tree: ast.Module) -> Iterator[str]:
    """The file's statements, changed to put each DAG in `_dags`."""
    yield "_made = []"
    for node in tree.body:
        match node:
            case ast.Expr(ast.Call() as call):
                yield f"_made.append({ast.unparse(call)})"
            case ast.With([ast.withitem(manager, name)]):
                name = name or ast.Name("_dag")
                yield ast.unparse(_with(node, items=[ast.withitem(manager, name)]))
                yield f"_made.append({ast.unparse(name)})"
            case _:
                yield ast.unparse(node)
    yield "from airflow.sdk import DAG"
    yield "_dags = {each.dag_id: each for each in [*_made, *globals().values()] if isinstance(each, DAG)}"


def _is_message(node: ast.AST) -> bool:
    return isinstance(node, ast.Raise) or (isinstance(node, ast.Call) and ast.unparse(node.func) == "print")


def _clock(node: ast.AST) -> Iterator[Change]:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        for words, code in CLOCK.get(node.id, {}).items():
            yield f"{node.id} -> {words} by the clock", ast.parse(code, mode="eval").body


def _zones(node: ast.AST) -> Iterator[Change]:
    """London keeps UTC until the end of March, so only a check that looks at summer tells the two apart."""
    match node:
        case ast.Constant("UTC"):
            yield "UTC -> London", ast.Constant(LONDON)
        case ast.keyword("start_date", ast.Call(ast.Name("datetime"), keywords=[]) as date):
            local = f"__import__('pendulum').instance({ast.unparse(date)}, tz={LONDON!r})"
            yield "start_date in London", ast.keyword("start_date", ast.parse(local, mode="eval").body)


def _walk(node: ast.AST, owner: str) -> Iterator[tuple[ast.AST, str]]:
    """Each node but docstrings, with the name of the function or the task that holds it."""
    if isinstance(node, ast.FunctionDef):
        owner = node.name
    elif isinstance(node, ast.Call):
        ids = [word.value for word in node.keywords if word.arg == "task_id"]
        owner = str(ids[0].value) if ids and isinstance(ids[0], ast.Constant) else owner
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    yield node, owner
    for child in ast.iter_child_nodes(node):
        yield from _walk(child, owner)


def _is_task(function: ast.FunctionDef, tree: ast.Module) -> bool:
    decorated = any(re.match(r"(task|setup|teardown)\b", ast.unparse(each)) for each in function.decorator_list)
    return decorated or bool(re.search(rf"python_callable={function.name}\b", ast.unparse(tree)))


def _rules(node: ast.AST) -> Iterator[Change]:
    if isinstance(node, ast.keyword) and node.arg == "trigger_rule":
        for rule in RULES:
            # A teardown's rule is for Airflow to set.
            if rule != "all_done_setup_success" and not re.search(rf"\b{rule}\b", ast.unparse(node).lower()):
                yield f"rule {rule}", ast.keyword("trigger_rule", ast.Constant(str(rule)))


def _edges(node: ast.AST, tasks: set[str]) -> Iterator[Change]:
    if isinstance(node, ast.Expr) and len(links := _chain(node.value)) > 1:
        for cut in range(1, len(links)):
            yield f"cut {_brief(links[cut - 1])} >> {_brief(links[cut])}", [_wire(links[:cut]), _wire(links[cut:])]
        for place, link in enumerate(links):
            for item in link.elts if isinstance(link, ast.List) and len(link.elts) > 1 else ():
                others = ast.List([other for other in getattr(link, "elts", ()) if other is not item], ast.Load())
                yield f"unwire {_brief(item)}", [ast.Expr(item), _wire([*links[:place], others, *links[place + 1 :]])]
    if isinstance(node, ast.Call) and ast.unparse(node.func) in tasks:
        for place, argument in enumerate(node.args):
            if isinstance(argument, ast.Name | ast.Call):
                # The argument is still evaluated, as that may be what creates its task.
                nothing = ast.parse(f"({ast.unparse(argument)}, None)[1]", mode="eval").body
                call = ast.Call(node.func, [*node.args[:place], nothing, *node.args[place + 1 :]], node.keywords)
                yield f"cut {_brief(argument)} >> {_brief(node)}", call


def _chain(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.RShift):
        return [*_chain(node.left), node.right]
    return node.args if isinstance(node, ast.Call) and ast.unparse(node.func) == "chain" else [node]


def _wire(links: list[ast.expr]) -> ast.stmt:
    return ast.parse(" >> ".join(f"({ast.unparse(link)})" for link in links)).body[0]


def _emptied(node: ast.AST, tasks: set[str]) -> Iterator[Change]:
    if isinstance(node, ast.FunctionDef) and node.name in tasks and not isinstance(node.body[-1], ast.Pass):
        yield "emptied", _with(node, body=[ast.Pass()])
    if isinstance(node, ast.keyword) and node.arg == "sql":
        yield "emptied", ast.keyword("sql", ast.Constant("SELECT 1"))


def _constants(node: ast.AST) -> Iterator[Change]:
    match node:
        case ast.Constant(bool(flag)):
            yield f"{flag} -> {not flag}", ast.Constant(not flag)
        case ast.Constant(int(number) | float(number)):
            # A large number is mostly a span of seconds, in which one more or less is no mistake.
            for other in (number * 10, number // 10) if number >= SCALE_FROM else (number + 1, number - 1):
                if other >= 0:
                    yield f"{number} -> {other}", ast.Constant(other)
        case ast.Constant(str(text)):
            for old, new in STRING_SWAPS.items():
                for found in re.finditer(re.escape(old), text):
                    changed = text[: found.start()] + new + text[found.end() :]
                    yield f"{old.strip()} -> {new.strip()}", ast.Constant(changed)


def _operators(node: ast.AST) -> Iterator[Change]:
    changed: list[ast.AST] = []
    match node:
        case ast.Compare(ops=[operator]):
            changed = [_with(node, ops=[other()]) for other in OPERATORS.get(type(operator), ())]
        case ast.BinOp(op=sign) | ast.BoolOp(op=sign):
            changed = [_with(node, op=other()) for other in OPERATORS.get(type(sign), ())]
        case ast.UnaryOp(ast.Not(), operand):
            changed = [operand]
    return ((f"{_brief(node)} -> {_brief(other)}", other) for other in changed)


def _arguments(node: ast.AST, new_lines: set[int]) -> Iterator[Change]:
    for word in node.keywords if isinstance(node, ast.Call) else ():
        if word.lineno in new_lines and word.arg not in (None, "task_id", "dag_id", "trigger_rule"):
            keywords = [other for other in getattr(node, "keywords", ()) if other is not word]
            yield f"drop {word.arg}=", _with(node, keywords=keywords)


def _statements(node: ast.AST, in_task: bool) -> Iterator[Change]:
    if in_task and isinstance(node, ast.Expr | ast.Raise | ast.If) and not ast.unparse(node).startswith("print("):
        yield f"drop {_brief(node)}", [ast.Pass()]


def _with(node: ast.AST, **changes: object) -> ast.AST:
    return type(node)(**vars(node) | changes)


def _brief(node: ast.AST) -> str:
    text = ast.unparse(node.func if isinstance(node, ast.Call) else node).splitlines()[0]
    return text if len(text) <= 50 else f"{text[:47]}..."


def _replaced(tree: ast.Module, target: ast.AST, replacement: ast.AST | list[ast.stmt]) -> str:
    def copy(value: object) -> object:
        if isinstance(value, list):
            copies = [copy(item) for item in value]
            return [each for item in copies for each in (item if isinstance(item, list) else [item])]
        if not isinstance(value, ast.AST):
            return value
        return replacement if value is target else _with(value, **{k: copy(v) for k, v in ast.iter_fields(value)})

    return ast.unparse(ast.fix_missing_locations(_with(tree, body=copy(tree.body))))
