"""`self.log` on operators and hooks."""

from __future__ import annotations

import logging
from typing import Any


class _Log(logging.LoggerAdapter[logging.Logger]):
    """`self.log` is a structlog logger on Airflow, so it takes any keyword."""

    def process(self, msg: Any, kwargs: Any) -> tuple[Any, Any]:
        own = {name: kwargs.pop(name) for name in ("exc_info", "extra", "stack_info", "stacklevel") if name in kwargs}
        facts = "".join(f" {name}={value!r}" for name, value in {**(self.extra or {}), **kwargs}.items())
        return f"{msg}{facts}", own

    def bind(self, **facts: object) -> _Log:
        return _Log(self.logger, {**(self.extra or {}), **facts})


class LoggingMixin:
    def __init__(self, *_: object, **__: object) -> None:
        pass

    @property
    def log(self) -> _Log:
        return _Log(logging.getLogger("airflow.task"))
