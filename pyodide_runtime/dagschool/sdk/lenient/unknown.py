"""The stand-in for anything that is not here: a module, a class, a function, a Variable, a file's content."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any, Self

from dagschool.sdk import guest
from dagschool.sdk.dag import DAG, dag
from dagschool.sdk.decorators import TaskFactory, task
from dagschool.sdk.groups import place
from dagschool.sdk.operator import COMMON_ARGUMENTS, BaseOperator
from dagschool.sdk.operators.stand_ins import StandIn
from dagschool.sdk.setup_teardown import TaskLike
from dagschool.sdk.wiring import connect
from dagschool.sdk.xcom_arg import producers

TEXT_PREFIX = "stand_in_"
_DAG_ARGUMENTS = {"default_args", "params", "schedule", "schedule_interval", "start_date", "end_date", "catchup"}


class Unknown(str, TaskLike):
    """A string, so that it fits into paths and ids. What else it is becomes clear from how the file uses it."""

    _name: str
    _arguments: dict[str, Any]
    _first_argument: object = None

    def __new__(cls, name: str, arguments: dict[str, Any] | None = None) -> Self:
        made = super().__new__(cls, TEXT_PREFIX + _slug(name))
        made._name, made._arguments = name, arguments or {}
        return made

    def __getattribute__(self, attribute: str) -> Any:
        if attribute.startswith("_") or hasattr(TaskLike, attribute):
            return super().__getattribute__(attribute)
        if attribute == "keys":  # for `**settings`
            return lambda: decided(self, "taken to be empty") or ()
        if attribute == "partial":
            return stand_in_class(self._name).partial
        if hasattr(str, attribute) and not _asked_by_the_guest():
            return super().__getattribute__(attribute)
        return Unknown(f"{self._name}.{attribute}")

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        last = self._name.rpartition(".")[2].removesuffix("()")
        if last == "get" and len(args) == 2:
            decided(Unknown(f"{self._name}({args[0]!r})"), "taken to give its default")
            return args[1]
        if len(args) == 1 and callable(args[0]) and not isinstance(args[0], Unknown):
            return _decorated(last, args[0], self._arguments)
        if "task_id" in kwargs and "task" not in last.split("_")[-1:]:
            return stand_in_class(self._name)(**kwargs)
        if last.lower().endswith("dag") and (args or "dag_id" in kwargs) and last != "dag":
            guest.current().note(f"{self._name} is not here, so it is taken to be a plain DAG.", kind="shape")
            known = {name: value for name, value in kwargs.items() if name in _DAG_ARGUMENTS}
            return DAG(args[0] if args else kwargs["dag_id"], **known)
        result = Unknown(f"{self._name}()", kwargs)
        result._first_argument = args[0] if args else kwargs.get("dag_id")
        if inputs := producers([args, kwargs]):
            connect(inputs, result)
        elif "group_id" in kwargs or isinstance(kwargs.get("dag"), DAG):
            connect(result.roots, [])
        return result

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        if self._name.lower().endswith("dag"):
            guest.current().note(f"{self._name} is not here, so it is taken to be a plain DAG.", kind="shape")
            return (DAG,)
        if self._name.endswith(("Error", "Exception")):
            return (Exception,)
        return (stand_in_class(self._name) if self._name.endswith(("Operator", "Sensor")) else UnknownBase,)

    @property
    def roots(self) -> list[BaseOperator]:
        return [self._as_a_task]

    @cached_property
    def _as_a_task(self) -> BaseOperator:
        """Something that the file wires must be a task or a group. It is drawn as one task."""
        graph, group = place(self._arguments.get("dag"), None)
        task_id = self._arguments.get("task_id") or self._arguments.get("group_id") or _slug(self._name)
        guest.current().note(f"{self._name} is not here, so whatever it makes is drawn as one task.", kind="shape")
        unused = graph.used_ids.unused(task_id, group.prefix) if graph and group else task_id
        return stand_in_class(self._name.removesuffix("()"))(task_id=unused, dag=graph)

    def __enter__(self) -> Any:
        """It may be a file, a DAG or a task group. If tasks are made inside, it is one of the last two."""
        here, named = guest.current(), self._first_argument
        self._opens_a_dag = not here.open_dags
        if self._opens_a_dag:
            dag_id = named if type(named) is str and re.fullmatch(r"[\w.-]{1,250}", named) else _slug(self._name)
            here.open_dags.append(DAG(dag_id))
        self._tasks_before, self._line = len(here.open_dags[-1].task_dict), here.line()
        return self

    def __exit__(self, *_: object) -> None:
        here = guest.current()
        around = here.open_dags.pop() if self._opens_a_dag else here.open_dags[-1]
        if len(around.task_dict) > self._tasks_before:
            here.dags += [around] * self._opens_a_dag
            guess = "is taken to be a DAG with no settings" if self._opens_a_dag else "adds nothing to the tasks in it"
            here.note(f"{self._name} is not here, so it {guess}.", self._line, kind="shape")

    def __add__(self, other: Any) -> Any:
        if isinstance(other, list):
            return [*self, *other]
        return str.__add__(self, other) if isinstance(other, str) else self

    def __radd__(self, other: Any) -> Any:
        if isinstance(other, list):
            return [*other, *self]
        return str.__add__(other, self) if isinstance(other, str) else self

    def __getitem__(self, key: Any) -> Any:
        return self if isinstance(key, slice) else Unknown(f"{self._name}[{key!r}]")

    def __setitem__(self, key: object, value: object) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        decided(self, "taken to hold one item")
        return iter([Unknown(f"{self._name}[0]")] if not self._name.endswith("items()") else [(self[0], self[1])])

    def __len__(self) -> int:
        return decided(self, "taken to hold one item") or 1

    def __index__(self) -> int:
        return decided(self, "taken to be 1") or 1

    def __float__(self) -> float:
        return float(int(self))

    def __bool__(self) -> bool:
        return decided(self, "taken to be true") or True

    def __eq__(self, other: object) -> bool:
        return decided(self, "taken to fail this test") or (isinstance(other, str) and str.__eq__(self, other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def _fails_the_test(self, _: object) -> bool:
        return decided(self, "taken to fail this test") or False

    def _stays_unknown(self, _: object) -> Any:
        return self

    def __hash__(self) -> int:
        return str.__hash__(self)

    def __reduce__(self) -> Any:
        return Unknown, (self._name,)

    __lt__ = __le__ = __gt__ = __ge__ = __contains__ = _fails_the_test
    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __mod__ = _stays_unknown
    __or__ = __ror__ = __and__ = __rand__ = _stays_unknown


class UnknownBase(TaskLike):
    """What a class of the file's own derives from when its real base is not here. With a task id, it is a task."""

    def __init__(self, *_: object, **arguments: Any) -> None:
        self._name = type(self).__name__
        vars(self).update(arguments)
        self._made = Unknown(self._name)(**arguments)

    @property
    def roots(self) -> Sequence[BaseOperator]:
        made: TaskLike = self._made
        return made.roots

    def __enter__(self) -> Any:
        self._made.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._made.__exit__()

    def __init_subclass__(cls, **_: object) -> None:
        pass

    def __getattr__(self, attribute: str) -> Unknown:
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        return Unknown(f"{type(self).__name__}.{attribute}")


def decided(unknown: Unknown, how: str) -> Any:
    """Say that the file has acted on a value that is not here. Returns None."""
    here = guest.current()
    if _asked_by_the_guest() or how == "taken to be empty":
        effect = "This may decide what the task does." if here.ti else "This may decide the graph's shape."
        here.note(f"{unknown._name} is not here, and is {how}. {effect}", kind="stand_in" if here.ti else "shape")


def as_items(value: object) -> object:
    """Something that `expand` can map over."""
    if not isinstance(value, Unknown):
        return value
    guest.current().note(f"{value._name} is not here, so it is mapped over as one item.", kind="shape")
    return [value[0]]


def _asked_by_the_guest() -> bool:
    frame = sys._getframe(1)
    while frame.f_back and str(frame.f_globals.get("__name__")).startswith(__package__):
        frame = frame.f_back
    return bool(guest.guests) and guest.current().owns(frame.f_globals)


def _slug(name: str) -> str:
    return "_".join(re.findall(r"[A-Za-z0-9]+", name)[-3:]) or "value"


@cache
def stand_in_class(name: str) -> type[StandIn]:
    """An operator's kind is told from its name."""
    name = name.rpartition(".")[2]
    kinds = {"Branch": "branch", "ShortCircuit": "short_circuit", "Sensor": "sensor"}
    kind = next((kind for word, kind in kinds.items() if word in name), "task")
    choosing = kind in ("branch", "short_circuit")
    stands_in = "it skips nothing unless its choice is supposed" if choosing else StandIn.stands_in
    return type(name, (StandIn,), {"task_kind": kind, "stands_in": stands_in})


def stand_in_decorator(name: str, function: Any, options: dict[str, Any]) -> TaskFactory:
    """For a flavour of `@task` that is not here, such as `@task.docker`."""
    operator_class = stand_in_class(name.title().replace("_", "").replace(".", ""))
    return TaskFactory(function, options, operator_class, f"@{name}")


def _decorated(name: str, function: Any, options: dict[str, Any]) -> Any:
    """Guess what a decorator that is not here makes of a function, from the decorator's name."""
    here, words = guest.current(), name.lower().split("_")
    if name == "asset":
        dag_id = options.get("dag_id") or options.get("name") or function.__name__
        with DAG(dag_id, schedule=options.get("schedule")):
            stand_in_class("@asset")(task_id=function.__name__)
        return Unknown(function.__name__)
    if "task" in words:
        here.note(f"@{name} is not here, so it is taken to be @task.", kind="shape")
        return task(function, **{key: value for key, value in options.items() if key in COMMON_ARGUMENTS})
    if "dag" in words:
        here.note(f"@{name} is not here, so it is taken to be @dag.", kind="shape")
        return dag(options.get("dag_id"), **{key: options[key] for key in _DAG_ARGUMENTS & options.keys()})(function)
    return function
