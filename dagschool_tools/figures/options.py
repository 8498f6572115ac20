"""Reads the options that the picture blocks share."""

from collections.abc import Sequence
from typing import Any

from dagschool.errors import Refusal
from dagschool.service import Json
from dagschool_tools.pages.blocks import Block


def required_dag(block: Block) -> Json:
    if not block.body:
        raise Refusal(f"This {block.kind} has no DAG. Write its code below the options, or give `from:` or `file:`.")
    return block.dag_request


def scenarios(block: Block) -> dict[str, Json]:
    """Each of the block's `scenarios` by title, laid over its `scenario`."""
    presets = block.options.get("scenarios") or {"": {}}
    if not isinstance(presets, dict) or not all(isinstance(each, dict | None) for each in presets.values()):
        raise Refusal("Write each of `scenarios` as `Title: {fail: [load]}`.")
    return {str(title): block.dag_request["scenario"] | (scenario or {}) for title, scenario in presets.items()}


def one_of(block: Block, option: str, choices: Sequence[Any]) -> Any:
    """The first choice is the default."""
    return _known(block.options.get(option, choices[0]), option, choices)


def some_of(block: Block, option: str, choices: Sequence[str], default: Sequence[str] = ()) -> list[str]:
    """One word stands for a list of one."""
    given = block.options.get(option, list(default))
    return [_known(each, option, choices) for each in (given if isinstance(given, list) else [given])]


def _known(value: Any, option: str, choices: Sequence[Any]) -> Any:
    if value not in choices:
        known = ", ".join(str(each) for each in dict.fromkeys(choices) if each is not None)
        raise Refusal(f"`{option}` cannot be {value!r}. Choose from {known}.")
    return value
