"""What a checker says of an answer."""

from typing import Any

from dagschool.protocol.exercises import Rows, Table, Verdict

__all__ = ["Json", "Rows", "Table", "Verdict"]

Json = dict[str, Any]
