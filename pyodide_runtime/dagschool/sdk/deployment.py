"""What a file can ask of the Airflow around it. Its configuration is the default, and its one database is SQLite."""

from __future__ import annotations

import logging
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from dagschool.sdk import guest
from dagschool.sdk.arguments import lacks, not_simulated

if TYPE_CHECKING:
    from dagschool.sdk.operators.sqlite import SqliteHook

_SETTINGS = {
    ("core", "default_timezone"): "utc",
    ("core", "parallelism"): "32",
    ("core", "max_active_tasks_per_dag"): "16",
    ("core", "max_active_runs_per_dag"): "16",
    ("core", "max_map_length"): "1024",
    ("operators", "default_deferrable"): "False",
}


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


@lacks(
    "Connection",
    """EXTRA_KEY aextra_dejson aget_uri as_json async_get from_json from_uri get_extra_dejson get_uri test_connection
    to_dict""",
)
@dataclass
class Connection:
    conn_id: str
    conn_type: str | None = None
    host: str | None = None
    schema: str | None = None
    login: str | None = None
    password: str | None = None
    port: int | None = None
    extra: str | None = None
    description: str | None = None
    extra_dejson: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def get(cls, conn_id: str, default: object = None) -> Connection:
        guest.current().note(f"The connection {conn_id} is a stand-in: every connection leads to the SQLite warehouse.")
        if guest.current().lenient:
            from dagschool.sdk.lenient.unknown import Unknown

            secrets = ("schema", "login", "password", "port", "extra", "extra_dejson")
            missing: dict[str, Any] = {name: Unknown(f"{conn_id}.{name}") for name in secrets}
            return cls(conn_id, "sqlite", "warehouse.db", **missing)
        return cls(conn_id, "sqlite", "warehouse.db")

    def get_hook(self, **_: object) -> SqliteHook:
        from dagschool.sdk.operators.sqlite import SqliteHook

        return SqliteHook(self.conn_id)


class ConnectionAccessor:
    """`conn` in a template."""

    get = Connection.get

    def __getattr__(self, conn_id: str) -> Connection:
        if conn_id.startswith("_"):
            raise AttributeError(conn_id)
        return Connection.get(conn_id)


@lacks("BaseHook", "aget_connection aget_hook get_connection_form_widgets get_ui_field_behaviour logger")
class BaseHook(LoggingMixin):
    get_connection = Connection.get

    @classmethod
    def get_hook(cls, conn_id: str, hook_params: object = None) -> SqliteHook:
        return Connection(conn_id).get_hook()


class BaseOperatorLink:
    """Adds a button to Airflow's screen, and changes no run."""


@lacks("conf", "as_dict get_mandatory_value getenum getimport getjson getlist getsection has_option has_section")
class _Configuration:
    def get(self, section: str, key: str, **options: Any) -> Any:
        if (section, key) not in _SETTINGS and "fallback" not in options:
            if (here := guest.current()).lenient:
                from dagschool.sdk.lenient.unknown import Unknown

                here.note(f"The setting [{section}] {key} is not here, so a stand-in takes its place.", kind="stand_in")
                return Unknown(key)
            raise not_simulated(f"the setting [{section}] {key}")
        return _SETTINGS.get((section, key), options.get("fallback"))

    def getint(self, section: str, key: str, **options: Any) -> int:
        return int(self.get(section, key, **options))

    def getfloat(self, section: str, key: str, **options: Any) -> float:
        return float(self.get(section, key, **options))

    def getboolean(self, section: str, key: str, **options: Any) -> bool:
        return str(self.get(section, key, **options)).lower() in ("true", "t", "1")


conf = _Configuration()


def send_email(to: object, subject: str, *_: object, **__: object) -> None:
    guest.current().note("send_email is a stand-in: it writes to the log, and sends nothing.")
    LoggingMixin().log.info("Would email %s: %s", to, subject)


def get_parsing_context() -> SimpleNamespace:
    """As in the DAG processor, the file is asked for all its DAGs."""
    return SimpleNamespace(dag_id=None, task_id=None)
