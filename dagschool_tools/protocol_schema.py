"""Prints the JSON Schema of `dagschool.protocol` and of the operations, which `make types` turns into TypeScript."""

import json
import typing
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, get_origin, get_type_hints

import typing_extensions
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema


class SchemaForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # Each title would become a type of its own.

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        found = super().tuple_schema(schema)
        return {"items": found.pop("prefixItems"), **found}  # The older spelling is the one that json2ts reads.


def named_types() -> dict[str, Any]:
    protocol = import_module("dagschool.protocol")
    modules = [import_module(each.name) for each in iter_modules(protocol.__path__, "dagschool.protocol.")]
    public = {name: value for module in modules for name, value in vars(module).items() if not name.startswith("_")}
    ours = {name: value for name, value in public.items() if name not in vars(typing)}
    return {name: value for name, value in ours.items() if typing_extensions.is_typeddict(value) or get_origin(value)}


def operations() -> Any:
    """Each operation's request and response, as the signature of its `answer` gives them."""
    typed_dict: Any = typing_extensions.TypedDict
    found = {}
    for name in import_module("dagschool.service").OPERATIONS:
        hints = get_type_hints(import_module(f"dagschool.service.{name}").answer)
        found[name] = typed_dict(f"{name}_operation", {"request": hints["request"], "response": hints["return"]})
    return typed_dict("Operations", found)


def schema() -> dict[str, Any]:
    types = named_types() | {"Operations": operations()}
    roots, whole = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(each)) for name, each in types.items()], schema_generator=SchemaForTypeScript
    )
    definitions = {name: root for (name, _), root in roots.items()} | whole["$defs"]
    return {**definitions.pop("Operations"), "$defs": definitions}


if __name__ == "__main__":
    vars(typing)["TypedDict"] = typing_extensions.TypedDict  # Before Python 3.12, pydantic reads only this one.
    print(json.dumps(schema()))
