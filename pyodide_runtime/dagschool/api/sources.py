"""Where a DAG comes from: a file, its text, or the ordinary cells of a notebook."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from dagschool.errors import Refusal
from dagschool.loading import DagBag, DagFile, Project
from dagschool.loading.imports import activated
from dagschool.sdk import virtual_time
from dagschool.sdk.dag import DAG
from dagschool.sdk.environment import Environment
from dagschool.simulation import Simulation, load_for, simulate
from dagschool.simulation.scenario import Json

NOTEBOOK = "__main__"  # The module that a notebook's cells run in.
NEEDS_A_FILE = "needs the DAG's whole file. Put its code in one cell that starts with %%dag."


Source = Project | DAG | list[DAG]  # DAGs that a notebook has built already, whose tasks see the notebook's variables
Dag = str | PathLike[str] | Source


def source_of(dag: Dag) -> Source:
    """Text of several lines is code. Any other text is a path."""
    if isinstance(dag, Project | DAG) or (isinstance(dag, list) and all(isinstance(each, DAG) for each in dag)):
        return dag
    if isinstance(dag, str) and "\n" in dag:
        return Project.of_text(dag)
    if not isinstance(dag, str | PathLike):
        raise Refusal(f"Give the path of a DAG file, its code or a result's `source`, and not a {type(dag).__name__}.")
    try:
        return Project.of_path(Path(dag))
    except Refusal as refusal:
        raise Refusal(f"{dag}: {refusal}") from None


def project_of(dag: Dag, purpose: str) -> Project:
    if not isinstance(source := source_of(dag), Project):
        raise Refusal(f"{purpose} {NEEDS_A_FILE}")
    return source


def load_source(source: Source, scenario: Json) -> DagBag:
    if isinstance(source, Project):
        return load_for(source, scenario)
    if scenario.get("airflow2"):
        raise Refusal(f"`airflow2` {NEEDS_A_FILE}")
    with activated(environment := Environment(module_name=NOTEBOOK)):
        return DagBag([DagFile(environment, source if isinstance(source, list) else [source])])


def simulate_source(source: Source, scenario: Json) -> Simulation:
    with _on_the_virtual_clock({} if isinstance(source, Project) else vars(sys.modules[NOTEBOOK])):
        return simulate(load_source(source, scenario), scenario)


@contextmanager
def _on_the_virtual_clock(namespace: dict[str, object]) -> Iterator[None]:
    """Lend the tasks the `datetime` and `time` that a DAG file gets. The notebook keeps the real ones otherwise."""
    twins: dict[int, object] = {}
    for name, virtual in virtual_time.MODULES.items():
        real = vars(sys.modules[name])
        twins[id(sys.modules[name])] = virtual
        twins |= {id(real[key]): twin for key, twin in vars(virtual).items() if real[key] is not twin}
    if "pendulum" in sys.modules:
        virtual_time.pendulum()
    lent = {name: value for name, value in namespace.items() if id(value) in twins}
    namespace.update({name: twins[id(value)] for name, value in lent.items()})
    try:
        yield
    finally:
        namespace.update(lent)
