"""What a file can ask of the Airflow around it. Its configuration is the default, and its one database is SQLite."""

from __future__ import annotations

import logging
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from dagschool.sdk import guest
from dagschool.sdk.arguments import not_simulated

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


class LoggingMixin:
    def __init__(self, *_: object, **__: object) -> None:
        pass

    @property
    def log(self) -> logging.Logger:
        return logging.getLogger("airflow.task")


@dataclass
class Connection:
    conn_id: str
    conn_type: str = "sqlite"
    host: str | None = "warehouse.db"
    schema: str | None = None
    login: str | None = None
    password: str | None = None
    port: int | None = None
    extra: str | None = None
    extra_dejson: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def get(cls, conn_id: str, default: object = None) -> Connection:
        guest.current().note(f"The connection {conn_id} is a stand-in: every connection leads to the SQLite warehouse.")
        if guest.current().lenient:
            from dagschool.sdk.lenient.unknown import Unknown

            secrets = ("schema", "login", "password", "port", "extra", "extra_dejson")
            missing: dict[str, Any] = {name: Unknown(f"{conn_id}.{name}") for name in secrets}
            return cls(conn_id, **missing)
        return cls(conn_id)

    def get_hook(self, **_: object) -> SqliteHook:
        from dagschool.sdk.operators.sqlite import SqliteHook

        return SqliteHook(self.conn_id)


class ConnectionAccessor:
    """`conn` in a template."""

    get = Connection.get

    def __getitem__(self, conn_id: str) -> Connection:
        return Connection.get(conn_id)


class BaseHook(LoggingMixin):
    get_connection = Connection.get

    @classmethod
    def get_hook(cls, conn_id: str, hook_params: object = None) -> SqliteHook:
        return Connection(conn_id).get_hook()


class BaseOperatorLink:
    """Adds a button to Airflow's screen, and changes no run."""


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

    def getboolean(self, section: str, key: str, **options: Any) -> bool:
        return str(self.get(section, key, **options)).lower() in ("true", "t", "1")


conf = _Configuration()


def send_email(to: object, subject: str, *_: object, **__: object) -> None:
    guest.current().note("send_email is a stand-in: it writes to the log, and sends nothing.")
    LoggingMixin().log.info("Would email %s: %s", to, subject)


def get_parsing_context() -> SimpleNamespace:
    """As in the DAG processor, the file is asked for all its DAGs."""
    return SimpleNamespace(dag_id=None, task_id=None)
