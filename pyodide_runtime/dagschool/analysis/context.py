"""Which names of the context a task reads, in its code and in its templates, and where."""

import ast
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from os.path import relpath
from pathlib import Path
from typing import NamedTuple

from dagschool.analysis.code import Code, Function, body_nodes, last_name, tree
from dagschool.errors import Location
from dagschool.execution.templates import template_folders
from dagschool.loading import LoadedDag
from dagschool.loading.deployed_paths import local_path
from dagschool.sdk.abstract_operator import SETTINGS, AbstractOperator
from dagschool.sdk.operators.stand_ins import StandIn

_OBJECTS = {"dag_run": "dag_run", "dag": "dag", "ti": "ti", "task_instance": "ti"}
_TEMPLATE_FILES = (".sql", ".hql", ".sh", ".bash", ".json", ".yaml", ".yml", ".html", ".j2")


class Read(NamedTuple):
    name: str  # such as `ds`, or `dag_run.execution_date`
    location: Location


class ContextReads:
    def __init__(self, loaded: LoadedDag, code: Code) -> None:
        self._dag, self._environment, self._code = loaded.dag, loaded.file.environment, code
        self.absent_templates: dict[str, None] = {}

    def of_task(self, task: AbstractOperator) -> list[Read]:
        main, supplied = self._code.function(task.arguments.get("python_callable")), _supplied(task)
        found = [read for function in self._code.of_task(task) for read in _in_code(function, function == main)]
        if main:
            parameters = [*main.node.args.args[len(task.arguments.get("op_args") or ()) :], *main.node.args.kwonlyargs]
            found += [Read(each.arg, main.location(each)) for each in parameters]
        macros = self._dag.user_defined_macros or ()
        in_templates = [read for read in self._in_templates(task) if read.name not in macros]
        return [read for read in found if read.name not in supplied] + in_templates

    def of_callbacks(self) -> list[Read]:
        functions = self._code.reached_from([self._dag.on_success_callback, self._dag.on_failure_callback])
        return [read for function in functions for read in _in_code(function, is_main=False)]

    def _in_templates(self, task: AbstractOperator) -> Iterator[Read]:
        given, kind = task.arguments, task.operator_class
        fields = given.keys() - SETTINGS if issubclass(kind, StandIn) else kind.template_fields
        suffixes = _TEMPLATE_FILES if issubclass(kind, StandIn) else tuple(kind.template_ext)
        for text in _texts([given.get(field) for field in ([fields] if isinstance(fields, str) else sorted(fields))]):
            if text.endswith(suffixes) and "{{" not in text and len(text.split()) == 1:
                yield from self._in_file(text, is_certain=not issubclass(kind, StandIn) or text.endswith(".sql"))
            for name, _ in template_names(text):
                yield Read(name, self._place_of(name, task.location))

    def _in_file(self, name: str, is_certain: bool) -> Iterator[Read]:
        folders = template_folders(self._dag, self._environment.folder)
        for written in (Path(folder, name.lstrip("/")) for folder in folders if folder):
            path = local_path(str(written), self._environment) or written
            with suppress(OSError):
                names = template_names(path.read_text("utf-8-sig", errors="replace"))
                file = Path(relpath(path, self._environment.root)).as_posix()
                yield from (Read(name, Location(file, line)) for name, line in names)
                return
        if is_certain:
            self.absent_templates[name] = None

    def _place_of(self, name: str, task: Location) -> Location:
        """A task holds only the text. It is written in the task's own call, or else likely in the nearest one above."""
        sources = self._environment.sources
        for file in sorted(sources, key=lambda file: file != task.file):
            if found := _written_names(sources[file]).get(name):
                line = task.line or 0
                own = [at for at, statement in found if line in statement]
                return Location(
                    file, own[0] if own else max((at for at, _ in found if at <= line), default=found[0][0])
                )
        return task


def _supplied(task: AbstractOperator) -> Collection[str]:
    keywords = task.arguments.get("op_kwargs")
    return keywords if isinstance(keywords, dict) else ()


def _texts(value: object) -> Iterator[str]:
    if type(value) is str:
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


@lru_cache(maxsize=1024)
def template_names(text: str) -> list[tuple[str, int]]:
    """The variables in a Jinja template, each with its line. What follows a syntax error is not read."""
    if "{{" not in text and "{%" not in text:
        return []
    from jinja2 import Environment, TemplateSyntaxError

    tokens = [(0, "", "")]
    with suppress(TemplateSyntaxError):
        for token in Environment().lex(text):
            tokens += [token] * (token[1] != "whitespace")
    found, bound = [], set()
    for ((_, _, before), (line, kind, word)), rest in (
        (p, tokens[n + 2 : n + 4]) for n, p in enumerate(pairwise(tokens))
    ):
        after = [each[2] for each in rest]
        if kind == "name" and before in ("set", "for"):
            bound.add(word)
        elif kind == "name" and before not in (".", "|") and after[:1] != ["="] and word not in bound:
            found.append((f"{_OBJECTS[word]}.{after[-1]}" if word in _OBJECTS and after[:1] == ["."] else word, line))
    return found


@lru_cache(maxsize=256)
def _written_names(source: str) -> dict[str, list[tuple[int, range]]]:
    """For each variable of the templates in a file's strings: its lines, each with those of the call around it."""
    found: dict[str, list[tuple[int, range]]] = {}
    lines = source.split("\n")

    def visit(node: ast.AST, call: range) -> None:
        if isinstance(node, ast.Call | ast.Assign):
            call = range(
                min(call.start, node.lineno) if call else node.lineno, max(call.stop, (node.end_lineno or 0) + 1)
            )
        if isinstance(node, ast.Constant | ast.JoinedStr):
            parts = node.values if isinstance(node, ast.JoinedStr) else [node]
            text = "".join(str(part.value) if isinstance(part, ast.Constant) else "_" for part in parts)
            span = range(node.lineno, (node.end_lineno or 0) + 1)
            for name, line in template_names(text):
                word, guess = name.rpartition(".")[2], min(span.start + line - 1, span[-1])
                at = next((at for at in range(guess, span.stop) if word in lines[at - 1]), guess)
                found.setdefault(name, []).append((at, call))
        elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):  # a docstring
            for child in ast.iter_child_nodes(node):
                visit(child, call)

    visit(tree(source), range(0))
    return found


@lru_cache(maxsize=256)
def _in_code(function: Function, is_main: bool) -> list[Read]:
    nodes, rest = body_nodes(function.node), function.node.args.kwarg
    contexts = {"context", "ctx", "get_current_context", *([rest.arg] if rest and is_main else [])}
    for node in nodes:
        if isinstance(node, ast.Assign) and last_name(node.value) == "get_current_context":
            contexts.add(last_name(node.targets[0]))

    def key(node: ast.AST) -> str:
        match node:
            case ast.Subscript(holder, ast.Constant(str(name)), ast.Load()) if last_name(holder) in contexts:
                return name
            case ast.Call(ast.Attribute(holder, "get"), [ast.Constant(str(name)), *_]) if last_name(holder) in contexts:
                return name
        return ""

    found = []
    for node in nodes:
        if isinstance(node, ast.expr) and key(node):
            found.append(Read(key(node), function.location(node)))
        elif isinstance(node, ast.Attribute) and (owner := _OBJECTS.get(key(node.value) or last_name(node.value))):
            found.append(Read(f"{owner}.{node.attr}", function.location(node)))
    return found
