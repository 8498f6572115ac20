"""What a task or a group is mapped over: how many instances that makes, and the arguments of each."""

from collections.abc import Mapping, Sequence, Sized
from math import prod
from typing import Any

from dagschool.sdk.environment import current
from dagschool.sdk.resolving import Resolvable
from dagschool.sdk.types import XComs
from dagschool.sdk.xcom_arg import RETURN_KEY, PlainXComArg, XComArg, outputs_in

MAX_MAP_LENGTH = 1024


class ExpandInput:
    """Every combination of the lists given to `expand`."""

    strict = False  # whether an argument may not be both fixed and mapped

    def __init__(self, lists: Mapping[str, Any]) -> None:
        if not lists:
            raise TypeError("expand() needs at least one argument to map over.")
        lists = {name: current().policy.mapped_items(items) for name, items in lists.items()}
        for name, items in list(lists.items()):
            if isinstance(items, MappedArgument):
                raise NotImplementedError("Nothing inside a mapped group can be mapped again. Map one or the other.")
            if isinstance(items, str | bytes) or not isinstance(items, XComArg | Sequence | Mapping):
                kind = type(items).__name__
                raise ValueError(f"expand() maps over a list, a dict or a task's output, and {name} is a {kind}.")
            if isinstance(items, range) and current().version.counts_ranges:
                lists[name] = list(items)
            elif isinstance(items, range):
                current().note(
                    f"Airflow 3.4.1 miscounts {items} as {_instances_for(items)} items. Write list({items})."
                )
        for output in outputs_in(dict(lists)):
            if isinstance(output, PlainXComArg) and output.key != RETURN_KEY:
                raise ValueError(f"Only a return value can be mapped over, and not the XCom key {output.key!r}.")
        self.lists = dict(lists)

    @property
    def sources(self) -> tuple[str, ...]:
        """The tasks whose output sets the width."""
        outputs = (items for items in self.lists.values() if isinstance(items, XComArg))
        return tuple(dict.fromkeys(task.task_id for output in outputs for task in output.roots))

    @property
    def literal_width(self) -> int | None:
        return None if self.sources else prod(map(_instances_for, self.lists.values()))

    def width(self, xcoms: XComs) -> int | None:
        lengths = [
            items.length(xcoms) if isinstance(items, XComArg) else _instances_for(items)
            for items in self.lists.values()
        ]
        return None if None in lengths else prod(length or 0 for length in lengths)

    def arguments(self, context: Mapping[str, Any]) -> dict[str, Any]:
        """One instance's share. The last list changes fastest."""
        index, found = context["ti"].map_index, {}
        for name, items in reversed(self.lists.items()):
            values = items.resolve(context) if isinstance(items, XComArg) else items
            index, position = divmod(index, len(values))
            found[name] = list(values.items())[position] if isinstance(values, Mapping) else values[position]
        return dict(reversed(found.items()))

    def is_rendered(self, name: str, value: object) -> bool:
        """Whether an argument is read as a template. One that a task computed is not."""
        return not isinstance(self.lists[name], XComArg)


class KeywordInput(ExpandInput):
    """One instance for each dict given to `expand_kwargs`."""

    def __init__(self, rows: Any, strict: bool = True) -> None:
        super().__init__({"kwargs": rows})
        if not isinstance(rows, XComArg) and not all(isinstance(row, Mapping | XComArg) for row in rows):
            raise TypeError("expand_kwargs() maps over a list of dicts, or a task's output.")
        self.strict = strict

    def arguments(self, context: Mapping[str, Any]) -> dict[str, Any]:
        row = super().arguments(context)["kwargs"]
        if not isinstance(row := row.resolve(context) if isinstance(row, XComArg) else row, Mapping):
            raise ValueError(f"expand_kwargs() maps over a list of dicts, and one item is {row!r}.")
        return dict(row)

    def is_rendered(self, name: str, value: object) -> bool:
        """Here Airflow goes by the value's type, so an output that is written in a row is never resolved."""
        return isinstance(value, Sequence | Mapping)


def _instances_for(items: Sized) -> int:
    """Airflow stores a range as its text, and so makes one instance for each character."""
    return len(str(items) if isinstance(items, range) else items)


class MappedArgument(Resolvable):
    """What an argument of a mapped group is while the file loads."""

    template_fields = ("lists",)  # so a task that is passed it is wired below all that the group maps over

    def __init__(self, expand_input: ExpandInput, name: str) -> None:
        self._input, self._name, self.lists = expand_input, name, expand_input.lists

    def resolve(self, context: Mapping[str, Any]) -> Any:
        return self._input.arguments(context)[self._name]
