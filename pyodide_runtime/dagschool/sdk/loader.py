"""Runs a DAG file's top level, as Airflow's DAG processor does, and collects the DAGs that it defines."""

from __future__ import annotations

import ast
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType

from dagschool.engine.graph import Graph
from dagschool.errors import Refusal
from dagschool.sdk.dag import DAG
from dagschool.sdk.freezing import freeze
from dagschool.sdk.guest import MOST_TASKS, Guest, Note
from dagschool.sdk.imports import hosting
from dagschool.sdk.output import Transcript, capturing
from dagschool.sdk.tracebacks import as_refusal

MOST_SOURCE_CHARACTERS = 5_000_000
MOST_OUTPUT_CHARACTERS = 100_000


@dataclass(frozen=True)
class DagFile:
    source: str
    guest: Guest
    graphs: Mapping[DAG, Graph]
    value: str | None = None  # the repr of a closing expression

    @property
    def dags(self) -> list[DAG]:
        return list(self.graphs)

    @property
    def notes(self) -> list[Note]:
        return list(self.guest.notes)

    def pick(self, dag_id: str | None = None) -> DAG:
        """The DAG with this id, or the first."""
        for dag in self.dags:
            if dag_id in (None, dag.dag_id):
                return dag
        if self.dags:
            raise Refusal(f"The file has no DAG named {dag_id}. It has {', '.join(d.dag_id for d in self.dags)}.")
        advice = [f" Call {name}() on the last line to make it." for name in sorted(self.guest.uncalled)]
        if any(note.kind == "stand_in" for note in self.guest.notes):
            advice.append(" If a module that is not here makes it, put that module's code in the file.")
        raise Refusal(f"The file defines no DAG.{''.join(advice[:1])}")


def read_source(path: Path) -> str:
    try:
        return decode_source(path.read_bytes())
    except (OSError, SyntaxError, UnicodeDecodeError) as error:
        advice = error.strerror if isinstance(error, OSError) else "it is not UTF-8 text. Save it as UTF-8"
        raise Refusal(f"The file cannot be read: {advice}.") from None


def load(
    source: str,
    filename: str = "dag.py",
    *,
    folder: Path | None = None,
    variables: Mapping[str, str] | None = None,
    airflow2: bool = False,
    lenient: bool = False,
    output: Transcript | None = None,
    most_tasks: int = MOST_TASKS,
) -> DagFile:
    """Raises a `Refusal` that points at the file's own line if Airflow would not import it."""
    if len(source) > MOST_SOURCE_CHARACTERS:
        raise Refusal(f"The file is too long: at most {MOST_SOURCE_CHARACTERS:,} characters can be loaded.")
    source = source.removeprefix("\ufeff")
    visitor = Guest(filename, folder=folder, variables=dict(variables or {}), airflow2=airflow2, lenient=lenient)
    visitor.most_tasks = most_tasks
    module = visitor.modules[visitor.module_name] = ModuleType(visitor.module_name)
    module.__file__ = str(folder / Path(filename).name) if folder else filename
    with hosting(visitor), capturing(output or Transcript(0)):
        try:
            body, closing = _compiled(source, filename, lenient)
            if lenient:
                from dagschool.sdk.lenient import loading

                loading.before(ast.parse(source), vars(module))
            exec(body, vars(module))
            value = eval(closing, vars(module)) if closing else None
            found = [*visitor.dags, *(item for item in vars(module).values() if isinstance(item, DAG))]
            dags = list({dag.dag_id: dag for dag in found}.values())
            if lenient:
                loading.after(dags)
            graphs = {dag: freeze(dag) for dag in dags}
            shown = None if value is None or isinstance(value, DAG) else repr(value)[:MOST_OUTPUT_CHARACTERS]
        except (Exception, SystemExit, KeyboardInterrupt) as error:
            raise as_refusal(error, visitor, source) from None
    return DagFile(source, visitor, graphs, shown)


@lru_cache(maxsize=32)
def _compiled(source: str, filename: str, lenient: bool) -> tuple[CodeType, CodeType | None]:
    tree = ast.parse(source, filename)
    if lenient:
        from dagschool.sdk.lenient.rewriting import Rewriter

        tree = Rewriter().visit(tree)
    closing = None
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        tree.body.pop()
        closing = compile(ast.Expression(last.value), filename, "eval", dont_inherit=True)
    return compile(tree, filename, "exec", dont_inherit=True), closing
