"""`Variable`. Values come from the scenario, or from `AIRFLOW_VAR_` environment variables as in Airflow."""

import json
import os
from typing import Any

from dagschool.sdk.enums import NOTSET
from dagschool.sdk.environment import current
from dagschool.sdk.exceptions import AirflowRuntimeError
from dagschool.sdk.unsupported import unsupported_attributes


@unsupported_attributes("Variable", "adelete aget akeys aset description key keys value")
class Variable:
    @classmethod
    def get(cls, key: str, default: Any = NOTSET, deserialize_json: bool = False) -> Any:
        current().variables_read[str(key)] = None
        value = current().variables.get(key, os.environ.get(f"AIRFLOW_VAR_{key.upper()}"))
        if value is not None:
            return json.loads(value) if deserialize_json else value
        if (stand_in := current().policy.unset_variable(key, default is not NOTSET)) is not None:
            return stand_in
        if default is NOTSET:
            error = KeyError if current().version.unset_variable_is_a_key_error else AirflowRuntimeError
            raise error(f"The Variable {key!r} does not exist. Set it, or give a default.")
        return default

    @classmethod
    def set(cls, key: str, value: Any, description: str | None = None, serialize_json: bool = False) -> None:
        if not (serialize_json or isinstance(value, str)):
            raise TypeError(f"A Variable holds a string, and not {value!r}. Pass str(value), or serialize_json=True.")
        current().variables[key] = json.dumps(value, indent=2) if serialize_json else str(value)

    @classmethod
    def delete(cls, key: str) -> None:
        current().variables.pop(key, None)


class ModelVariable(Variable):
    """`airflow.models.Variable`, which has another name for the default."""

    @classmethod
    def get(cls, key: str, default_var: Any = NOTSET, deserialize_json: bool = False) -> Any:
        return super().get(key, default_var, deserialize_json)

    @classmethod
    def setdefault(cls, key: str, default: Any, description: str | None = None, deserialize_json: bool = False) -> Any:
        if cls.get(key, None) is None:
            cls.set(key, default, description, deserialize_json)
        return cls.get(key, deserialize_json=deserialize_json)


class VariableAccessor:
    """`var.value` and `var.json` in a template."""

    def __init__(self, deserialize_json: bool) -> None:
        self._deserialize_json = deserialize_json

    def get(self, key: str, default: Any = NOTSET) -> Any:
        return Variable.get(key, default, self._deserialize_json)

    def __getattr__(self, key: str) -> Any:
        if key.startswith("__"):
            raise AttributeError(key)
        return self.get(key)
