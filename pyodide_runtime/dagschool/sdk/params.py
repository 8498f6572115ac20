"""Params: values with a default and a schema, which a run's `conf` can override."""

import json
import re
from collections.abc import Callable, Mapping
from copy import deepcopy
from datetime import date
from typing import Any

from dagschool.sdk import guest
from dagschool.sdk.arguments import lacks
from dagschool.sdk.enums import NOTSET
from dagschool.sdk.exceptions import ParamValidationError
from dagschool.sdk.running.resolving import Resolvable

_TYPES: dict[str, tuple[type, ...]] = {
    "null": (type(None),),
    "boolean": (bool,),
    "integer": (int,),
    "number": (int, float),
    "string": (str,),
    "array": (list,),
    "object": (dict,),
}


def _has_type(value: object, names: str | list[str]) -> bool:
    return any(type(value) in _TYPES[name] for name in ([names] if isinstance(names, str) else names))


def _has_format(value: str, name: str) -> bool:
    """Airflow's default install checks no `date-time`."""
    if name != "date":
        return "@" in value or name not in ("email", "idn-email")
    try:
        return date.fromisoformat(value).isoformat() == value
    except ValueError:
        return False


# JSON Schema keywords: the type that each applies to, and its test. The jsonschema package needs compiled code.
_KEYWORDS: dict[str, tuple[str | None, Callable[[Any, Any], object]]] = {
    "type": (None, _has_type),
    "enum": (None, lambda value, choices: value in choices),
    "const": (None, lambda value, only: value == only),
    "minimum": ("number", lambda value, bound: value >= bound),
    "maximum": ("number", lambda value, bound: value <= bound),
    "exclusiveMinimum": ("number", lambda value, bound: value > bound),
    "exclusiveMaximum": ("number", lambda value, bound: value < bound),
    "multipleOf": ("number", lambda value, step: value % step == 0),
    "minLength": ("string", lambda value, bound: len(value) >= bound),
    "maxLength": ("string", lambda value, bound: len(value) <= bound),
    "pattern": ("string", lambda value, pattern: re.search(pattern, value)),
    "minItems": ("array", lambda value, bound: len(value) >= bound),
    "maxItems": ("array", lambda value, bound: len(value) <= bound),
    "format": ("string", _has_format),
    "uniqueItems": ("array", lambda value, wanted: not wanted or len(set(map(repr, value))) == len(value)),
    "items": ("array", lambda value, schema: not any(_breach(item, schema) for item in value)),
    "required": ("object", lambda value, keys: set(keys) <= value.keys()),
}


def _breach(value: object, schema: Mapping[str, Any]) -> str | None:
    for keyword, (applies_to, test) in _KEYWORDS.items():
        if keyword in schema and (not applies_to or _has_type(value, applies_to)) and not test(value, schema[keyword]):
            return f"{keyword}={schema[keyword]!r}"
    return None


@lacks("Param", "CLASS_IDENTIFIER deserialize dump has_value resolve serialize source")
class Param:
    def __init__(self, default: Any = NOTSET, description: str | None = None, **schema: Any) -> None:
        self.value, self.description = default, description
        self.schema = schema.get("schema", schema)
        if guest.guests and guest.current().lenient:
            from dagschool.sdk.lenient.unknown import Unknown

            if any(isinstance(each, Unknown) for each in (default, *self.schema.values())):
                self.schema = {}  # a stand-in can neither meet a schema nor be one


@lacks("params", "deserialize serialize validate")
class ParamsDict(dict[str, Any]):
    """Holds plain values or `Param`s, and gives plain values."""

    def __getitem__(self, name: str) -> Any:
        value = super().__getitem__(name)
        return value.value if isinstance(value, Param) else value

    def get(self, name: str, default: Any = None, /) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    def get_param(self, name: str) -> Param:
        value = super().__getitem__(name)
        return value if isinstance(value, Param) else Param(value)

    def dump(self) -> dict[str, Any]:
        return {name: None if self[name] is NOTSET else self[name] for name in self}

    def resolved(self, conf: Mapping[str, Any]) -> dict[str, Any]:
        values = deepcopy({name: self[name] for name in self} | dict(conf))
        for name, param in self.items():
            if values[name] is NOTSET:
                raise ParamValidationError(f"The param {name!r} has no default, and the run gives it no value.")
            try:
                json.dumps(values[name])
            except TypeError:
                raise ParamValidationError(f"The param {name!r} must be JSON, and {values[name]!r} is not.") from None
            if isinstance(param, Param) and (breach := _breach(values[name], param.schema)):
                raise ParamValidationError(f"Invalid input for param {name}: {values[name]!r} breaks {breach}.")
        return values


class DagParam(Resolvable):
    """What an argument of a `@dag` function is while the file loads. It has its value only once a task runs."""

    def __init__(self, name: str) -> None:
        self._name = name

    def resolve(self, context: Mapping[str, Any]) -> Any:
        return context["params"][self._name]
