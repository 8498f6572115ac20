"""Airflow 2 spellings: what each is read as, and the note that says what must change."""

import ast
import re
from datetime import datetime, timedelta

from dagschool.errors import Location
from dagschool.loading.airflow_modules import DEPRECATED
from dagschool.sdk.environment import current
from dagschool.sdk.operator import EmptyOperator

ARGUMENTS = {
    "schedule_interval": "schedule",
    "timetable": "schedule",
    "concurrency": "max_active_tasks",
    "fail_stop": "fail_fast",
    "task_concurrency": "max_active_tis_per_dag",
}
_GONE = re.compile(
    r"airflow\.(contrib\..*|(operators|sensors|hooks)\.(\w+_(operator|sensor|hook)|sql|sensors)|timetables\.datasets)"
)
CONTEXT_KEYS = {
    "execution_date": "Use logical_date.",
    "next_execution_date": "Use data_interval_end.",
    "prev_execution_date": "Work it out from the data interval.",
    "prev_execution_date_success": "Use prev_data_interval_start_success.",
    **dict.fromkeys(("next_ds", "next_ds_nodash"), "Use data_interval_end."),
    **dict.fromkeys(("prev_ds", "prev_ds_nodash"), "Work it out from the data interval."),
    **dict.fromkeys(("yesterday_ds", "yesterday_ds_nodash"), "Use macros.ds_add(ds, -1)."),
    **dict.fromkeys(("tomorrow_ds", "tomorrow_ds_nodash"), "Use macros.ds_add(ds, 1)."),
}


def is_gone(module: str) -> bool:
    """Whether a module is one of those that moved to provider packages under another name."""
    return module not in DEPRECATED and bool(_GONE.fullmatch(module))


def days_ago(n: int, hour: int = 0, minute: int = 0, second: int = 0, microsecond: int = 0) -> datetime:
    return current().now.replace(hour=hour, minute=minute, second=second, microsecond=microsecond) - timedelta(n)


NAMES = {"DummyOperator": EmptyOperator, "EmptyOperator": EmptyOperator, "days_ago": days_ago}


def note_removed_context(tree: ast.AST) -> None:
    """These fail only when a task runs, so they are found in the text: in templates, lookups and parameters."""
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)) if "{{" in text:
                words = [
                    word
                    for code in re.findall(r"\{\{([^{}]*)\}\}", text)
                    for word in re.findall(r"(?<![.\w])\w+", code)
                ]
            case ast.arg(word) | ast.Subscript(slice=ast.Constant(str(word))):
                words = [word]
            case ast.Call(ast.Attribute(attr="get"), [ast.Constant(str(word)), *_]):
                words = [word]
            case _:
                continue
        for word in words:
            if word in CONTEXT_KEYS:
                message = f"The context has no {word} in Airflow 3. {CONTEXT_KEYS[word]}"
                current().note(message, Location(current().filename, node.lineno), kind="change")
