"""Params: values with a default and a schema, which a run's `conf` can override."""

import json
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from copy import deepcopy
from datetime import date
from functools import lru_cache
from typing import Any

from dagschool.sdk.enums import NOTSET
from dagschool.sdk.environment import current
from dagschool.sdk.exceptions import ParamValidationError
from dagschool.sdk.resolving import Resolvable
from dagschool.sdk.unsupported import unsupported_attributes


class _Formats(dict[str, Any]):
    """Airflow's default install checks only some formats, and `date-time` is not among them."""

    def __contains__(self, name: object) -> bool:
        return name not in ("ipv4", "ipv6", "regex", "uuid", "duration")

    def __missing__(self, name: str) -> Callable[[str], bool]:
        return lambda _: True


def _is_date(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


_TIME = r"^([01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d\Z"
_FORMATS = _Formats({"date": _is_date, "time": _TIME, "email": "(?s).*@", "idn-email": "(?s).*@"})


@lru_cache(maxsize=256)
def _validator(schema: str) -> Callable[[object], object]:
    import fastjsonschema

    validate: Callable[[object], object] = fastjsonschema.compile(
        json.loads(schema), formats=_FORMATS, use_default=False
    )
    return validate


@unsupported_attributes("Param", "CLASS_IDENTIFIER deserialize dump has_value resolve serialize source")
class Param:
    def __init__(self, default: Any = NOTSET, description: str | None = None, **schema: Any) -> None:
        self.value, self.description = default, description
        self.schema = schema.get("schema", schema)
        self._must_be_json = current().version.params_must_be_json

    def check(self, name: str, value: Any) -> None:
        if value is NOTSET:
            raise ParamValidationError(f"The param {name!r} has no default, and the run gives it no value.")
        try:
            json.dumps(value)
        except TypeError:
            if self._must_be_json:
                raise ParamValidationError(f"The param {name!r} must be JSON, and {value!r} is not.") from None
        try:
            if self.schema:
                _validator(json.dumps(self.schema, default=list))(value)
        except ValueError as error:
            problem = str(error).replace("data", repr(value), 1)
            raise ParamValidationError(f"Invalid input for param {name}: {problem}.") from None


@unsupported_attributes("params", "deserialize serialize validate")
class ParamsDict(MutableMapping[str, Any]):
    """Takes plain values or `Param`s, and gives plain values. Of several mappings, the last wins."""

    def __init__(self, *mappings: Mapping[str, Any] | None) -> None:
        self._params: dict[str, Param] = {}
        for mapping in filter(None, mappings):
            self.update(mapping._params if isinstance(mapping, ParamsDict) else mapping)

    def __getitem__(self, name: str) -> Any:
        return self._params[name].value

    def __setitem__(self, name: str, value: Any) -> None:
        self._params[name] = value if isinstance(value, Param) else Param(value)

    def __delitem__(self, name: str) -> None:
        del self._params[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._params)

    def __len__(self) -> int:
        return len(self._params)

    def __repr__(self) -> str:
        return repr(self.dump())

    def items(self) -> Any:
        return self._params.items()  # on Airflow, these two give the `Param`s themselves

    def values(self) -> Any:
        return self._params.values()

    def get_param(self, name: str) -> Param:
        return self._params[name]

    def dump(self) -> dict[str, Any]:
        return {name: None if self[name] is NOTSET else self[name] for name in self}

    def resolved(self, conf: Mapping[str, Any]) -> dict[str, Any]:
        values = deepcopy(dict(self) | dict(conf))
        for name, param in self._params.items():
            param.check(name, values[name])
        return values


class DagParam(Resolvable):
    """What an argument of a `@dag` function is while the file loads. It has its value only once a task runs."""

    def __init__(self, name: str) -> None:
        self._name = name

    def resolve(self, context: Mapping[str, Any]) -> Any:
        return context["params"][self._name]
