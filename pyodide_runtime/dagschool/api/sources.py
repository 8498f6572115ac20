"""Where a DAG comes from: a file, its text, or the ordinary cells of a notebook."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from dagschool.errors import Refusal
from dagschool.sdk import DagFile
from dagschool.sdk.dag import DAG
from dagschool.sdk.freezing import freeze
from dagschool.sdk.guest import Guest
from dagschool.sdk.imports import hosting
from dagschool.sdk.loader import read_source
from dagschool.sdk.running import virtual_time
from dagschool.simulation import Simulation, load_for
from dagschool.simulation.scenario import Json, check

NOTEBOOK = "__main__"  # The module that a notebook's cells run in.
NEEDS_A_FILE = "needs the DAG's whole file. Put its code in one cell that starts with %%dag."


@dataclass(frozen=True)
class File:
    """A DAG file's text. It is loaded afresh for each scenario."""

    text: str = field(repr=False)
    path: Path | None = None

    def load(self, scenario: Json) -> DagFile:
        return load_for(self.text, scenario, self.path)

    def simulate(self, scenario: Json) -> Simulation:
        return Simulation(self.load(scenario), scenario)


@dataclass(frozen=True)
class NotebookDag:
    """A DAG that is built already, whose tasks see the notebook's variables as they are."""

    dag: DAG

    def load(self, scenario: Json) -> DagFile:
        check(scenario)
        if scenario.get("airflow2"):
            raise Refusal(f"`airflow2` {NEEDS_A_FILE}")
        visitor = Guest(module_name=NOTEBOOK, variables=dict(scenario.get("variables", {})))
        with hosting(visitor):
            return DagFile("", visitor, {self.dag: freeze(self.dag)})

    def simulate(self, scenario: Json) -> Simulation:
        with _on_the_virtual_clock(vars(sys.modules[NOTEBOOK])):
            return Simulation(self.load(scenario), scenario)


Source = File | NotebookDag
Dag = str | PathLike[str] | DAG | Source


def source_of(dag: Dag) -> Source:
    """Text of several lines is code. Any other text is a path."""
    if isinstance(dag, Source):
        return dag
    if isinstance(dag, DAG):
        return NotebookDag(dag)
    if isinstance(dag, str) and "\n" in dag:
        return File(dag)
    if not isinstance(dag, str | PathLike):
        raise Refusal(f"Give the path of a DAG file, its code or a result's `source`, and not a {type(dag).__name__}.")
    try:
        return File(read_source(Path(dag)), Path(dag))
    except Refusal as refusal:
        raise Refusal(f"{dag}: {refusal}") from None


def file_of(dag: Dag, purpose: str) -> File:
    if not isinstance(source := source_of(dag), File):
        raise Refusal(f"{purpose} {NEEDS_A_FILE}")
    return source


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
