"""What a run is made of: changes of state, each with its cause."""

from datetime import datetime
from typing import NamedTuple

from dagschool.engine.rules import Clause
from dagschool.engine.states import State


class Cause(NamedTuple):
    text: str
    blame: tuple[str, ...] = ()  # the tasks that brought this about
    clause: Clause | None = None  # set if the trigger rule decided; the words then come from the parents' states


class Event(NamedTuple):
    tick: int
    at: datetime
    task_id: str
    map_index: int
    state: State
    try_number: int
    cause: Cause
