"""Runs each DAG file's top level, as Airflow's DAG processor does, and collects the DAGs that it defines."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from time import monotonic
from types import ModuleType

from dagschool.errors import Abort, Refusal
from dagschool.loading.dag_bag import DagBag, DagFile
from dagschool.loading.imports import activated
from dagschool.loading.modules import callers_imports_hidden, execute
from dagschool.loading.output import CappedOutput, capturing
from dagschool.loading.project import Project, source_text
from dagschool.loading.tracebacks import as_refusal
from dagschool.sdk.dag import DAG
from dagschool.sdk.environment import FIXED_DATE, MAX_TASKS, Environment, Note, StrictPolicy
from dagschool.time_limit import TimeUp, time_limit
from dagschool.versions import AIRFLOW_3, Version

CELL_FOLDER = "/opt/airflow/dags"  # where a file that has no folder takes itself to be
MAX_IMPORT_SECONDS = 10
AIRFLOW_IMPORT_TIMEOUT = timedelta(seconds=30)  # [core] dagbag_import_timeout
MAX_OUTPUT_CHARACTERS = 100_000


class ImportTimeout(Refusal):
    """The other version would fare no better."""


@dataclass(frozen=True)
class LoadOptions:
    version: Version = AIRFLOW_3
    variables: Mapping[str, str] = field(default_factory=dict)
    policy: type[StrictPolicy] = StrictPolicy
    max_tasks: int = MAX_TASKS
    fallback: Version | None = None  # for a file that does not import under `version`


def load(project: Project, options: LoadOptions | None = None, output: CappedOutput | None = None) -> DagBag:
    """A file that Airflow would not import does not stop the others. The error of a file alone is raised."""
    bag = DagBag([])
    for filename in project.files:
        try:
            bag.files.append(_import_file(project, filename, options or LoadOptions(), output))
        except Refusal as refusal:
            refusal.file = filename
            if len(project.files) == 1:
                raise
            bag.import_errors.append(refusal)
    bag.resolve_repeated_ids()
    return bag


def _import_file(project: Project, filename: str, options: LoadOptions, output: CappedOutput | None) -> DagFile:
    printed: dict[object, CappedOutput] = {}  # by each import, of which there may be several

    def under(policy: type[StrictPolicy], version: Version) -> DagFile:
        log = printed["last"] = CappedOutput(MAX_OUTPUT_CHARACTERS if output else 0)
        file = _import(project, filename, replace(options, policy=policy, version=version), FIXED_DATE, log)
        printed[file] = log
        return file

    def attempt(policy: type[StrictPolicy], version: Version | None) -> DagFile:
        return under(policy, version) if version else _under_either_version(partial(under, policy), options)

    kept: DagFile | None = None
    try:
        file: DagFile = options.policy.import_file(attempt)
        return (kept := file)
    finally:
        if output and printed:
            output.write(str(printed[kept or "last"]))


def _under_either_version(under: Callable[[Version], DagFile], options: LoadOptions) -> DagFile:
    try:
        return under(options.version)
    except Refusal as refusal:
        if not options.fallback or isinstance(refusal, ImportTimeout):
            raise
        try:
            file = under(options.fallback)
        except Refusal as other:
            raise other if (other.line or 0) >= (refusal.line or 0) else refusal from None  # the one that got further
        message = f"This file loads only on Airflow {options.fallback.number}, so it is played as that version."
        message += f" On {options.version.number}: {refusal}"
        file.notes.insert(0, Note(message, refusal.line, "change", file.environment.filename))
        return file


def _import(
    project: Project, filename: str, options: LoadOptions, now: datetime, output: CappedOutput | None = None
) -> DagFile:
    source = source_text(project.files[filename])
    environment = Environment(
        filename,
        root=project.root,
        import_paths=project.import_paths,
        packages=project.packages,
        version=options.version,
        policy=options.policy(),
        max_tasks=options.max_tasks,
        now=now,
        variables=dict(options.variables),
    )
    module = environment.modules[environment.module_name] = ModuleType(environment.module_name)
    module.__file__ = str(project.root / filename) if project.root else f"{CELL_FOLDER}/{filename}"
    with callers_imports_hidden(environment), activated(environment), capturing(output or CappedOutput(0)):
        try:
            with _import_timeout(environment):
                value = execute(module, filename, source, environment)
            dags = _dags_in(module, environment)
            environment.policy.after_loading(dags)
            shown = None if value is None or isinstance(value, DAG) else repr(value)[:MAX_OUTPUT_CHARACTERS]
            return DagFile(environment, dags, partial(_reimport, project, filename, options), shown)
        except (Abort, KeyboardInterrupt, ImportTimeout):
            raise
        except BaseException as error:
            raise environment.policy.failure(as_refusal(error, environment)) from None


def _reimport(
    project: Project, filename: str, options: LoadOptions, now: datetime, variables: Mapping[str, str] | None = None
) -> DagFile:
    return _import(project, filename, options if variables is None else replace(options, variables=variables), now)


@contextmanager
def _import_timeout(environment: Environment) -> Iterator[None]:
    """A file of a folder gets a time limit of its own, so that one that hangs does not stop the others."""
    started, loaded_at = monotonic(), environment.now
    try:
        with time_limit(MAX_IMPORT_SECONDS) if environment.root else nullcontext():
            yield
    except TimeUp as stop:
        if not environment.root or monotonic() - started < MAX_IMPORT_SECONDS:
            raise  # the caller's own limit
        message = (
            f"The file's top level was still running after {MAX_IMPORT_SECONDS} seconds. Move that work into a task."
        )
        place = as_refusal(Refusal(message).with_traceback(stop.__traceback__), environment)
        raise ImportTimeout(str(place), place.line) from None
    if environment.now - loaded_at > AIRFLOW_IMPORT_TIMEOUT:
        slept = (environment.now - loaded_at).total_seconds()
        raise ImportTimeout(
            f"The file's top level sleeps for {slept:,.0f} seconds, and Airflow stops an import after 30."
        )


def _dags_in(module: ModuleType, environment: Environment) -> list[DAG]:
    found: dict[str, DAG] = {}
    for dag in dict.fromkeys([*environment.dags, *(item for item in vars(module).values() if isinstance(item, DAG))]):
        if found.setdefault(dag.dag_id, dag) is not dag:
            message = f"The file makes two DAGs with the id {dag.dag_id}. Airflow keeps either one, with no error."
            environment.note(f"{message} This is the last. Give each an id of its own.", dag.location, "shape")
            found[dag.dag_id] = dag
    return list(found.values())
