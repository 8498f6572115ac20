"""The one way in for the page, the command line, notebooks and the build: a JSON request, a JSON response.

`web/protocol.ts` gives the shape of each.
"""

from importlib import import_module
from typing import Any

from dagschool.errors import Refusal

Json = dict[str, Any]

# Each is a module of this package with an `answer` function, imported on first use to keep start-up short.
OPERATIONS = (
    "assessment",
    "assessment_report",
    "check",
    "dag_review",
    "drill",
    "due_ideas",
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
    "upcoming",
)


def handle(request: Json) -> Json:
    """Answer a request. Bad input gives `{"error": ...}` and never an exception."""
    try:
        if (operation := request.get("op")) not in OPERATIONS:
            raise Refusal(f"There is no operation named {operation!r}. Choose from {', '.join(OPERATIONS)}.")
        response: Json = import_module(f"{__name__}.{operation}").answer(request)
    except Refusal as refusal:
        return {"error": refusal.as_problem()}
    return response


def ask(op: str, request: Json) -> Json:
    """`handle` for callers in Python, who would rather have the Refusal raised."""
    return answered(handle({"op": op, **request}))


def answered(response: Json) -> Json:
    if problem := response.get("error"):
        raise Refusal(problem["message"], problem["line"], problem.get("traceback", ""))
    return response
