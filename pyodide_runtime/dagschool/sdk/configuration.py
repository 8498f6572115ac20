"""What a file can ask of the Airflow around it. Its configuration is the default."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

from dagschool.sdk.environment import current
from dagschool.sdk.logging_mixin import LoggingMixin
from dagschool.sdk.unsupported import old_attributes, unsupported, unsupported_attributes

_SETTINGS = {
    ("core", "default_timezone"): "utc",
    ("core", "parallelism"): "32",
    ("core", "max_active_tasks_per_dag"): "16",
    ("core", "max_active_runs_per_dag"): "16",
    ("core", "max_map_length"): "1024",
    ("operators", "default_deferrable"): "False",
}


class BaseOperatorLink:
    """Adds a button to Airflow's screen, and changes no run."""


@unsupported_attributes(
    "conf", "as_dict get_mandatory_value getenum getimport getjson getlist getsection has_option has_section"
)
@old_attributes("conf", "get_default_value gettimedelta items options sections set")
class _Configuration:
    def get(self, section: str, key: str, **options: Any) -> Any:
        if (section, key) not in _SETTINGS and "fallback" not in options:
            return unsupported(f"the setting [{section}] {key}")
        return _SETTINGS.get((section, key), options.get("fallback"))

    def getint(self, section: str, key: str, **options: Any) -> int:
        return int(self.get(section, key, **options))

    def getfloat(self, section: str, key: str, **options: Any) -> float:
        return float(self.get(section, key, **options))

    def getboolean(self, section: str, key: str, **options: Any) -> bool:
        return str(self.get(section, key, **options)).lower() in ("true", "t", "1")


conf = _Configuration()


def send_email(to: object, subject: str, *_: object, **__: object) -> None:
    current().note("send_email is a stand-in: it writes to the log, and sends nothing.")
    LoggingMixin().log.info("Would email %s: %s", to, subject)


def get_parsing_context() -> SimpleNamespace:
    """As in the DAG processor, the file is asked for all its DAGs."""
    return SimpleNamespace(dag_id=None, task_id=None)
