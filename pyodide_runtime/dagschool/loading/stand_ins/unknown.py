"""The stand-in for anything that is not here: a module, a class, a function, a Variable, a file's content."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Sequence
from typing import Any, Self, TypeVar

from dagschool.loading.stand_ins.state import stand_in_state
from dagschool.loading.stand_ins.tasks import Call, last_part, slug, stand_in_class, task_function
from dagschool.sdk.abstract_operator import COMMON_ARGUMENTS, AbstractOperator, parameters_of
from dagschool.sdk.dag import DAG, dag
from dagschool.sdk.decorators import task
from dagschool.sdk.dependencies import TaskNode
from dagschool.sdk.environment import active, current
from dagschool.sdk.groups import TaskGroup
from dagschool.sdk.setup_teardown import TaskLike
from dagschool.sdk.xcom_arg import producers

Value = TypeVar("Value")
TEXT_PREFIX = "stand_in_"
_DAG_ARGUMENTS = {"default_args", "params", "schedule", "schedule_interval", "start_date", "end_date", "catchup"}


class Unknown(str, TaskLike):
    """A string, so that it fits into paths and ids. What else it is becomes clear from how the file uses it."""

    _name: str
    _number: int
    _call: Call | None = None  # that gave this value

    def __new__(cls, name: str, number: int = 0) -> Self:
        """The number tells apart values that come from different arguments, so that ids made from them differ."""
        made = super().__new__(cls, TEXT_PREFIX + slug(name) + f"_{number + 1}" * bool(number))
        vars(made).update(_name=name, _number=number, __name__=slug(name))
        return made

    def __getattribute__(self, attribute: str) -> Any:
        if attribute.startswith("_") or hasattr(TaskLike, attribute):
            return super().__getattribute__(attribute)
        if attribute == "keys":  # for `**settings`
            return lambda: _note_missing_arguments(self)
        if attribute == "partial" and last_part(self._name)[:1].isupper():
            return stand_in_class(self._name).partial
        if attribute in ("partial", "override", "expand", "expand_kwargs") and current().open_dags:
            return getattr(task_function(self._name), attribute)
        if attribute == "output" and self._call and self._call.may_make_a_task:
            return self._call.add_task().output
        if hasattr(str, attribute) and not _called_by_the_project():
            return super().__getattribute__(attribute)
        return Unknown(f"{self._name}.{attribute}", self._number)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        here, last = current(), last_part(self._name)
        if last == "get" and len(args) == 2 and stand_in_state().has_defaults:
            note_guess(Unknown(f"{self._name}({args[0]!r})"), "taken to give its default")
            return args[1]
        if len(args) == 1 and callable(args[0]) and not isinstance(args[0], Unknown):
            return _decorated(last, args[0], self._explained().kwargs)
        if "subdag" in kwargs:
            here.note("A sub-DAG is drawn as one task.")
            here.dags[:] = [each for each in here.dags if each is not kwargs["subdag"]]
        if last.lower().endswith("dag") and last != "dag" and (args or kwargs.keys() & {"dag_id", "parent_dag_name"}):
            return _dag_made_by(self._name, args, kwargs)
        if "task_id" in kwargs and not re.search("(^|_)task$|(Builder|Hook|Client|Config)$", last):
            return stand_in_class(self._name)(**kwargs)
        numbers = stand_in_state().results.setdefault(self._name, {})
        given = [each if isinstance(each, str | int | float) else id(each) for each in (*args, *kwargs.values())]
        result = Unknown(f"{self._name}()", numbers.setdefault(repr([self._number, *given]), len(numbers)))
        result._call = call = Call(result._name, args, kwargs)
        if not here.ti:
            stand_in_state().calls.append(call)
        takes_an_output = call.may_make_a_task and producers(call.values)
        if takes_an_output or "group_id" in kwargs or isinstance(kwargs.get("dag"), DAG):
            call.add_task()
        return result

    def _explained(self) -> Call:
        call = self._call or Call(self._name)
        call.is_explained = True
        return call

    def __mro_entries__(self, _: object) -> tuple[type, ...]:
        if self._name.lower().endswith("dag"):
            current().note(f"{self._name} is not here, so it is taken to be a plain DAG.", kind="shape")
            return (DAG,)
        if self._name.endswith("Group"):
            current().note(f"{self._name} is not here, so it is taken to be a plain task group.", kind="shape")
            return (_PlainGroup,)
        if self._name.endswith(("Error", "Exception")):
            return (Exception,)
        return (stand_in_class(self._name) if self._name.endswith(("Operator", "Sensor")) else UnknownBase,)

    @property
    def roots(self) -> list[AbstractOperator]:
        self._call = self._call or Call(self._name)
        return [self._call.add_task()]

    def __enter__(self) -> Any:
        """It may be a file, a DAG or a task group. If tasks are made inside, it is one of the last two."""
        here, call = current(), self._explained()
        named = call.args[0] if call.args else call.kwargs.get("dag_id")
        self._opens_a_dag = not here.open_dags
        if self._opens_a_dag:
            here.open_dags.append(DAG(_dag_id(named, self._name)))
        self._tasks_before, self._location = len(here.open_dags[-1].task_dict), here.location()
        return self

    def __exit__(self, *_: object) -> None:
        here = current()
        around = here.open_dags.pop() if self._opens_a_dag else here.open_dags[-1]
        if len(around.task_dict) > self._tasks_before:
            here.dags += [around] * self._opens_a_dag
            guess = "is taken to be a DAG with no settings" if self._opens_a_dag else "adds nothing to the tasks in it"
            here.note(f"{self._name} is not here, so it {guess}.", self._location, kind="shape")

    def __add__(self, other: Any) -> Any:
        if isinstance(other, list):
            return [*self, *other]
        return str.__add__(self, other) if isinstance(other, str) else self

    def __radd__(self, other: Any) -> Any:
        if isinstance(other, list):
            return [*other, *self]
        return str.__add__(other, self) if isinstance(other, str) else self

    def __getitem__(self, key: Any) -> Any:
        return self if isinstance(key, slice) else Unknown(f"{self._name}[{key!r}]", self._number)

    def __setitem__(self, key: object, value: object) -> None:
        pass

    def __iter__(self) -> Iterator[Any]:
        note_guess(self, "taken to hold one item")
        items = [Unknown(f"{self._name}[{n}]", self._number) for n in range(_guessed("length", 1))]
        return iter([(item, item[1]) for item in items] if self._name.endswith("items()") else items)

    def __len__(self) -> int:
        note_guess(self, "taken to hold one item")
        return _guessed("length", 1)

    def __index__(self) -> int:
        note_guess(self, "taken to be 1")
        return _guessed("length", 1)

    def __format__(self, _: str) -> str:
        return str(self)

    def __float__(self) -> float:
        return float(int(self))

    def __bool__(self) -> bool:
        note_guess(self, "taken to be true")
        return _guessed("is_true", True)

    def __eq__(self, other: object) -> bool:
        return self._fails_the_test(other) or (isinstance(other, str) and str.__eq__(self, other))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def _fails_the_test(self, _: object) -> bool:
        note_guess(self, "taken to fail this test")
        return _guessed("passes_tests", False)

    def _stays_unknown(self, _: object) -> Any:
        return self

    def __hash__(self) -> int:
        return str.__hash__(self)

    def __reduce__(self) -> Any:
        return Unknown, (self._name, self._number)

    __lt__ = __le__ = __gt__ = __ge__ = __contains__ = _fails_the_test
    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __mod__ = _stays_unknown
    __or__ = __ror__ = __and__ = __rand__ = _stays_unknown


class _PlainGroup(TaskGroup):
    def __init__(self, group_id: str | None = None, *_: object, **arguments: Any) -> None:
        known = arguments.keys() & parameters_of(TaskGroup)
        super().__init__(group_id or type(self).__name__, **{name: arguments[name] for name in known})


class UnknownBase(TaskLike):
    """What a class of the file's own derives from when its real base is not here. With a task id, it is a task."""

    _name = "Unknown"

    def __init__(self, *_: object, **arguments: Any) -> None:
        vars(self).update(arguments)
        self._made = Unknown(self._name)(**arguments)

    @property
    def roots(self) -> Sequence[TaskNode]:
        made: TaskLike = self._made
        return made.roots

    def __enter__(self) -> Any:
        self._made.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._made.__exit__()

    def __init_subclass__(cls, **_: object) -> None:
        cls._name = cls.__name__

    def __getattr__(self, attribute: str) -> Unknown:
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        return Unknown(f"{type(self).__name__}.{attribute}")


def note_guess(unknown: Unknown, how: str, can_vary: bool = True) -> None:
    """Say that the file has acted on a value that is not here."""
    if _called_by_the_project():
        here, message = current(), f"{unknown._name} is not here, and is {how}."
        effect = "This may decide what the task does." if here.ti else "This may decide the graph's shape."
        note = here.note(f"{message} {effect}", kind="stand_in" if here.ti else "shape")
        if can_vary and note not in stand_in_state().fixed_guesses:
            stand_in_state().guesses[note] = message
        else:
            stand_in_state().fixed_guesses.add(note)


def note_default(message: str) -> None:
    stand_in_state().guesses[current().note(message, kind="stand_in")] = message


def _note_missing_arguments(unknown: Unknown) -> tuple[()]:
    current().note(f"{unknown._name} is not here, so the arguments that it gives are missing.", kind="shape")
    return ()


def _guessed(setting: str, usual: Value) -> Value:
    """Only the project's own code sees another guess."""
    return getattr(stand_in_state(), setting, usual) if _called_by_the_project() else usual


def as_items(value: object) -> object:
    """Something that `expand` can map over."""
    if not isinstance(value, Unknown):
        return value
    if (call := value._call) and (call.task or call.may_be_a_task_function):
        return call.add_task().output
    current().note(f"{value._name} is not here, so it is mapped over as one item.", kind="shape")
    return [value[0]]


def _called_by_the_project() -> bool:
    frame = sys._getframe(1)
    while frame.f_back and str(frame.f_globals.get("__name__")).startswith(__package__):
        frame = frame.f_back
    return bool(active) and current().owns(frame.f_globals)


def _dag_made_by(name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> object:
    here = current()
    if here.open_dags or re.search("sub_?dag", name.lower()) or kwargs.keys() & {"task_id", "parent_dag_name"}:
        return Unknown(f"{name}()")  # a sub-DAG, whose first argument names its parent
    here.note(f"{name} is not here, so it is taken to be a plain DAG, with no tasks of its own.", kind="shape")
    named = args[0] if args else kwargs["dag_id"]
    return DAG(_dag_id(named, name), **{key: value for key, value in kwargs.items() if key in _DAG_ARGUMENTS})


def _dag_id(named: object, maker: str) -> str:
    return named if type(named) is str and re.fullmatch(r"[\w.-]{1,250}", named) else slug(maker)


def _decorated(name: str, function: Any, options: dict[str, Any]) -> Any:
    """Guess what a decorator that is not here makes of a function, from the decorator's name."""
    here, words = current(), name.lower().split("_")
    if "task" in words:
        here.note(f"@{name} is not here, so it is taken to be @task.", kind="shape")
        return task(function, **{key: value for key, value in options.items() if key in COMMON_ARGUMENTS})
    if "dag" in words:
        here.note(f"@{name} is not here, so it is taken to be @dag.", kind="shape")
        return dag(options.get("dag_id"), **{key: options[key] for key in _DAG_ARGUMENTS & options.keys()})(function)
    return function
