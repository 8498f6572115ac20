"""References to a task's output, which wire the task that they are passed to and resolve when it runs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any, NoReturn

from dagschool.sdk.dependencies import TaskNode
from dagschool.sdk.enums import NOTSET
from dagschool.sdk.environment import current
from dagschool.sdk.exceptions import XComNotFound
from dagschool.sdk.resolving import Resolvable
from dagschool.sdk.setup_teardown import TaskLike
from dagschool.sdk.types import XComs
from dagschool.sdk.unsupported import old_attributes, unsupported_attributes

RETURN_KEY = "return_value"


class LazySequence(Sequence[Any]):
    """The values of a mapped task. As in Airflow it is no list, so it cannot be added to one or sorted in place."""

    def __init__(self, length: int, item: Callable[[int], Any]) -> None:
        self._indexes, self._item = range(length), item

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: Any) -> Any:
        return (
            [*map(self._item, self._indexes[index])] if isinstance(index, slice) else self._item(self._indexes[index])
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return f"{current().version.mapped_output_class}([{len(self)} item{'s' * (len(self) != 1)}])"


@unsupported_attributes(
    "XComArg",
    "apply_upstream_relationship is_setup is_teardown iter_references iter_xcom_references on_failure_fail_dagrun",
)
@old_attributes("XComArg", "get_task_map_length")
class XComArg(TaskLike, Resolvable):
    def __new__(cls, *_: Any, **__: Any) -> XComArg:
        return object.__new__(PlainXComArg if cls is XComArg else cls)

    def length(self, xcoms: XComs) -> int | None:
        """How many items there are to map over, or None if they are missing. Calls no code of the file's."""
        raise NotImplementedError

    def map(self, function: Callable[[Any], Any]) -> XComArg:
        if hasattr(function, "override"):
            raise ValueError("map() takes a plain function, and not a @task.")
        if isinstance(function, partial) or getattr(function, "__module__", "builtins") == "builtins":
            raise TypeError("Airflow stores the source of map()'s function, and this has none. Wrap it in a lambda.")
        return _DerivedXComArg(
            [self], min, lambda items: LazySequence(len(items), lambda index: function(items[index]))
        )

    def zip(self, *others: XComArg, fillvalue: Any = NOTSET) -> XComArg:
        total = min if fillvalue is NOTSET else max
        return _DerivedXComArg([self, *others], total, partial(_zipped, total, fillvalue))

    def concat(self, *others: XComArg) -> XComArg:
        return _DerivedXComArg([self, *others], sum, lambda *lists: list(chain(*lists)))


class PlainXComArg(XComArg):
    def __init__(self, operator: TaskNode, key: str = RETURN_KEY) -> None:
        self.operator, self.key = operator, key

    def __getitem__(self, key: str) -> PlainXComArg:
        if not isinstance(key, str):
            raise ValueError(f"A task's output has no value while the file loads, so [{key!r}] cannot index it.")
        return PlainXComArg(self.operator, key)

    def __iter__(self) -> NoReturn:
        raise TypeError("A task's output has no value while the file loads, so it is not iterable. Use .expand().")

    def __repr__(self) -> str:
        return f"XComArg({self.operator!r})"

    def __str__(self) -> str:
        # Inside an f-string it becomes a template, which gives the value when the task runs.
        arguments = f"task_ids='{self.operator.task_id}', dag_id='{self.operator.dag_id}', key='{self.key}'"
        return f"{{{{ task_instance.xcom_pull({arguments}) }}}}"

    @property
    def roots(self) -> list[TaskNode]:
        return [self.operator]

    def length(self, xcoms: XComs) -> int | None:
        task_id = self.operator.task_id
        if self.operator.is_mapped:
            return len(xcoms.every(task_id, self.key)) if xcoms.is_finished(task_id) else None
        value = xcoms.one(task_id, self.key, -1)
        return None if value is None else len(value)

    def resolve(self, context: Mapping[str, Any]) -> Any:
        ti, producer = context["ti"], self.operator
        group = producer.task_group and producer.task_group.mapped_group
        same_group = group is not None and group is ti.task.task_group.mapped_group
        if producer.is_mapped or (group and not same_group):
            values = ti.xcoms.every(producer.task_id, self.key)
            if values or not current().version.empty_mapped_output_is_none:
                return LazySequence(len(values), values.__getitem__)
            value = None
        else:
            value = ti.xcoms.one(producer.task_id, self.key, ti.map_index if same_group else -1)
        if value is None and self.key != RETURN_KEY and not producer.multiple_outputs:
            raise XComNotFound(
                f"{producer.task_id} pushed no XCom with the key {self.key!r}. "
                "To push each key of a returned dict, give it multiple_outputs=True."
            )
        return value


class _DerivedXComArg(XComArg):
    def __init__(
        self, inputs: list[XComArg], total: Callable[[list[int]], int], combine: Callable[..., Sequence[Any]]
    ) -> None:
        if any(isinstance(output, PlainXComArg) and output.key != RETURN_KEY for output in inputs[:1]):
            raise ValueError("map(), zip() and concat() work on a task's return value, and not on another key.")
        self._inputs, self._total, self._combine = inputs, total, combine

    @property
    def roots(self) -> list[TaskNode]:
        return [task for output in self._inputs for task in output.roots]

    def length(self, xcoms: XComs) -> int | None:
        lengths = [length for output in self._inputs if (length := output.length(xcoms)) is not None]
        return self._total(lengths) if len(lengths) == len(self._inputs) else None

    def resolve(self, context: Mapping[str, Any]) -> Sequence[Any]:
        values = [output.resolve(context) for output in self._inputs]
        for value in values:
            if not isinstance(value, Sequence | dict):
                raise ValueError(f"map(), zip() and concat() need a list or a dict, and the task returned {value!r}.")
        return self._combine(*values)


def _zipped(total: Callable[[list[int]], int], fillvalue: Any, *values: Any) -> list[tuple[Any, ...]]:
    """Airflow looks each item up by its position, so in a dict it finds none."""

    def item(value: Any, index: int) -> Any:
        return fillvalue if isinstance(value, dict) or index >= len(value) else value[index]

    return [tuple(item(value, index) for value in values) for index in range(total([*map(len, values)]))]


def outputs_in(value: object) -> Iterator[XComArg]:
    """Each reference to an output within a value, however deep."""
    if isinstance(value, XComArg):
        yield value
    elif isinstance(value, dict | list | tuple | set):
        for item in value.values() if isinstance(value, dict) else value:
            yield from outputs_in(item)
    elif not isinstance(value, TaskLike | type):
        for field in getattr(type(value), "template_fields", ()):
            yield from outputs_in(getattr(value, field))


def producers(value: object) -> list[TaskNode]:
    return [task for output in outputs_in(value) for task in output.roots]
