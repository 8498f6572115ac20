"""Lets a notebook's ordinary cells import `airflow`, and shows the run of each DAG that one makes."""

import builtins
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from types import ModuleType
from typing import Any

from dagschool import api
from dagschool.api import pictures
from dagschool.api.html import Drawn, html, publish
from dagschool.api.sources import NOTEBOOK
from dagschool.errors import Refusal
from dagschool.sdk.dag import DAG
from dagschool.sdk.guest import Guest, guests
from dagschool.sdk.imports import import_airflow


class OrdinaryCells:
    """The notebook is a guest until `close`. Only its own imports of `airflow` change: no other module's do."""

    def __init__(self, shell: Any) -> None:
        self._shell, self._outer_import = shell, builtins.__import__
        self._guest = Guest(module_name=NOTEBOOK)
        self._events = {"pre_run_cell": self._before, "post_run_cell": self._after}
        guests.append(self._guest)
        builtins.__import__ = self._import
        for event, listener in self._events.items():
            shell.events.register(event, listener)

    def close(self) -> None:
        for event, listener in self._events.items():
            self._shell.events.unregister(event, listener)
        builtins.__import__ = self._outer_import
        guests.remove(self._guest)

    def _import(
        self,
        name: str,
        globals: Mapping[str, object] | None = None,
        locals: Mapping[str, object] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if name.partition(".")[0] == "airflow" and level == 0 and self._guest.owns(globals or {}):
            return import_airflow(name, fromlist or ())
        return self._outer_import(name, globals, locals, fromlist or (), level)

    def _before(self, _cell: object) -> None:
        self._guest.now = datetime.now(UTC)  # Between simulations, the notebook lives in real time.

    def _after(self, cell: Any) -> None:
        made, notes = list(self._guest.dags), [note._asdict() for note in self._guest.notes]
        self._guest.dags.clear()
        self._guest.notes.clear()
        if notes:
            publish(html(*pictures.notes(notes)))
        if cell is None or not cell.success or isinstance(cell.result, Drawn):
            return  # A cell that ends in a result of its own has asked for that one.
        try:
            for dag in made or ([cell.result] if isinstance(cell.result, DAG) else []):
                api.run(dag)._ipython_display_()
        except Refusal as refusal:
            publish(html(*pictures.notes([refusal.as_problem()])))
