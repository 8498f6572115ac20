"""Runs each DAG file's top level, as Airflow's DAG processor does, and collects the DAGs that it defines."""

import ast
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache, partial
from types import CodeType, ModuleType

from dagschool.errors import Abort, Refusal
from dagschool.loading.dag_bag import DagBag, DagFile
from dagschool.loading.imports import activated
from dagschool.loading.output import CappedOutput, capturing
from dagschool.loading.project import Project
from dagschool.loading.tracebacks import as_refusal
from dagschool.sdk.dag import DAG
from dagschool.sdk.environment import FIXED_DATE, MAX_TASKS, Environment, Note, Strict
from dagschool.versions import AIRFLOW_3, Version

MAX_SOURCE_CHARACTERS = 5_000_000
MAX_OUTPUT_CHARACTERS = 100_000


@dataclass(frozen=True)
class LoadOptions:
    version: Version = AIRFLOW_3
    variables: Mapping[str, str] = field(default_factory=dict)
    policy: type[Strict] = Strict
    max_tasks: int = MAX_TASKS
    fallback: Version | None = None  # for a file that does not import under `version`


def load(project: Project, options: LoadOptions | None = None, output: CappedOutput | None = None) -> DagBag:
    """A file that Airflow would not import does not stop the others. If none imports, the first error is raised."""
    bag = DagBag([])
    for filename in project.files:
        try:
            bag.files.append(_import_either(project, filename, options or LoadOptions(), output))
        except Refusal as refusal:
            refusal.file = filename
            bag.import_errors.append(refusal)
    if bag.import_errors and not bag.files:
        raise bag.import_errors[0]
    return bag


def _import_either(project: Project, filename: str, options: LoadOptions, output: CappedOutput | None) -> DagFile:
    printed = CappedOutput(MAX_OUTPUT_CHARACTERS) if options.fallback else output
    try:
        return _import(project, filename, options, FIXED_DATE, printed)
    except Refusal as refusal:
        if not options.fallback:
            raise
        printed = CappedOutput(MAX_OUTPUT_CHARACTERS)
        try:
            file = _import(project, filename, replace(options, version=options.fallback), FIXED_DATE, printed)
        except Refusal as other:
            raise other if (other.line or 0) > (refusal.line or 0) else refusal from None  # the one that got further
        message = f"This file loads only on Airflow {options.fallback.number}, so it is played as that version."
        file.notes.insert(
            0, Note(f"{message} On {options.version.number}: {refusal}", refusal.line, "change", filename)
        )
        return file
    finally:
        if output and printed is not output:
            output.write(str(printed))


def _import(
    project: Project, filename: str, options: LoadOptions, now: datetime, output: CappedOutput | None = None
) -> DagFile:
    source = project.files[filename].removeprefix("\ufeff")
    if len(source) > MAX_SOURCE_CHARACTERS:
        raise Refusal(f"The file is too long: at most {MAX_SOURCE_CHARACTERS:,} characters can be loaded.")
    environment = Environment(
        filename,
        root=project.root,
        version=options.version,
        policy=(policy := options.policy()),
        max_tasks=options.max_tasks,
        now=now,
        variables=dict(options.variables),
    )
    module = environment.modules[environment.module_name] = ModuleType(environment.module_name)
    module.__file__ = str(project.root / filename) if project.root else filename
    with activated(environment), capturing(output or CappedOutput(0)):
        try:
            body, closing = _compiled(source, filename, policy.rewrite)
            policy.before_loading(vars(module))
            exec(body, vars(module))
            value = eval(closing, vars(module)) if closing else None
            dags = _dags_in(module, environment)
            policy.after_loading(dags)
            shown = None if value is None or isinstance(value, DAG) else repr(value)[:MAX_OUTPUT_CHARACTERS]
            return DagFile(source, environment, dags, partial(_import, project, filename, options), shown)
        except Abort:
            raise
        except BaseException as error:
            raise as_refusal(error, environment, source) from None


def _dags_in(module: ModuleType, environment: Environment) -> list[DAG]:
    found: dict[str, DAG] = {}
    for dag in dict.fromkeys([*environment.dags, *(item for item in vars(module).values() if isinstance(item, DAG))]):
        if found.setdefault(dag.dag_id, dag) is not dag:
            message = f"The file makes two DAGs with the id {dag.dag_id}. Airflow keeps either one, with no error."
            environment.note(f"{message} This is the last. Give each an id of its own.", dag.location, "shape")
            found[dag.dag_id] = dag
    return list(found.values())


@lru_cache(maxsize=32)
def _compiled(
    source: str, filename: str, rewrite: Callable[[ast.Module], ast.Module]
) -> tuple[CodeType, CodeType | None]:
    tree, closing = rewrite(ast.parse(source, filename)), None
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        tree.body.pop()
        closing = compile(ast.Expression(last.value), filename, "eval", dont_inherit=True)
    return compile(tree, filename, "exec", dont_inherit=True), closing
