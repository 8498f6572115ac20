"""Lets a notebook's ordinary cells import `airflow`, and plays the DAGs that one makes together."""

import builtins
from datetime import UTC, datetime
from itertools import starmap
from typing import Any

from dagschool import api
from dagschool.api import pictures
from dagschool.api.html import Displayable, html, publish
from dagschool.api.sources import NOTEBOOK
from dagschool.errors import Refusal
from dagschool.loading.imports import import_hook
from dagschool.sdk.dag import DAG
from dagschool.sdk.environment import Environment, active


class OrdinaryCells:
    """The notebook counts as a DAG file until `close`. Only its own imports of `airflow` change."""

    def __init__(self, shell: Any) -> None:
        self._shell, self._outer_import = shell, builtins.__import__
        self._environment = Environment(module_name=NOTEBOOK)
        self._events = {"pre_run_cell": self._before, "post_run_cell": self._after}
        active.append(self._environment)
        builtins.__import__ = import_hook(self._environment, replaced={"airflow"})
        for event, listener in self._events.items():
            shell.events.register(event, listener)

    def close(self) -> None:
        for event, listener in self._events.items():
            self._shell.events.unregister(event, listener)
        builtins.__import__ = self._outer_import
        active.remove(self._environment)

    def _before(self, _cell: object) -> None:
        self._environment.now = datetime.now(UTC)  # Between simulations, the notebook lives in real time.

    def _after(self, cell: Any) -> None:
        made, notes = list(self._environment.dags), [(note.message, note.line) for note in self._environment.notes]
        self._environment.dags.clear()
        self._environment.notes.clear()
        if notes:
            publish(html(*starmap(pictures.note, notes)))
        if cell is None or not cell.success or isinstance(cell.result, Displayable):
            return  # A cell that ends in a result of its own has asked for that one.
        try:
            if dags := made or ([cell.result] if isinstance(cell.result, DAG) else []):
                api.run(list({dag.dag_id: dag for dag in dags}.values()))._ipython_display_()
        except Refusal as refusal:
            publish(html(pictures.note(str(refusal), refusal.line)))
