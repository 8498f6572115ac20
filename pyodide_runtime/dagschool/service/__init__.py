"""The one way in for the page, the command line, notebooks and the build: a JSON request, a JSON response.

The signature of each operation's `answer` gives their types, which `dagschool.protocol` defines.
"""

from importlib import import_module
from typing import Any, get_type_hints

from dagschool.errors import Refusal
from dagschool.protocol.validation import validate

Json = dict[str, Any]

# Each is a module of this package with an `answer` function, imported on first use to keep start-up short.
OPERATIONS = (
    "assessment",
    "assessment_report",
    "check",
    "dag_review",
    "dag_upgrade",
    "download",
    "drill",
    "due_ideas",
    "folder",
    "folder_file",
    "folder_report",
    "local_times",
    "playground",
    "python",
    "races",
    "rerun",
    "result_code",
    "rules",
    "simulate",
    "sql",
    "tally",
    "tally_csv",
    "timeline",
    "unzip",
    "upcoming",
)


def handle(request: Json) -> Json:
    """Answer a request. Bad input gives `{"error": ...}` and never an exception."""
    try:
        validate(request, Json, "request")
        return ask(request.get("op"), request)
    except Refusal as refusal:
        return refusal.partial_reply | {"error": refusal.as_problem()}


def ask(op: object, request: Json) -> Json:
    """`handle` for callers in Python, who would rather have the Refusal raised."""
    if op not in OPERATIONS:
        raise Refusal(f"There is no operation named {op!r}. Choose from {', '.join(OPERATIONS)}.")
    answer = import_module(f"{__name__}.{op}").answer
    validate(request, get_type_hints(answer)["request"], str(op))
    return dict(answer(request))
