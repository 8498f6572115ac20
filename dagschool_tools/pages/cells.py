"""Python and SQL cells: the request that each one makes, and its HTML."""

from hashlib import sha256
from html import escape
from typing import Any

from dagschool.errors import Refusal
from dagschool.service import handle
from dagschool.sql.databases import read_database
from dagschool_tools.pages.blocks import Block, Document
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component, listing
from dagschool_tools.pages.playground import has_dag
from dagschool_tools.pages.versions import other_version

DEFAULT_FIXTURE = "fixture"


def request(cell: Block, document: Document) -> dict[str, Any]:
    """What Run sends to `dagschool.service.handle` while the cell is unedited."""
    if cell.language == "python":
        cell.allow("races", "raises", "title", "versions")
        return {"op": "races" if cell.options.get("races") else "python", **cell.dag_request}
    if cell.language == "sql":
        cell.allow("database", "raises", "title")
        database = str(cell.options.get("database", DEFAULT_FIXTURE))
        if cell.options.get("scenario"):
            raise Refusal("Put the scenario on the cell or figure that `database` names.", cell.line)
        if (dag_block := document.named(database)) is None:
            read_database(database)  # Refuses a name that is no database's either.
        return {"op": "sql", "query": cell.body, "database": dag_block.dag_request if dag_block else database}
    raise Refusal("Open a cell with ```python cell or ```sql cell.", cell.line)


def render(cell: Block, page: Page) -> str:
    asked = request(cell, page.document)
    props = {"id": _identity(cell, page.document), "code": cell.body, "title": cell.options.get("title")}
    props |= {"language": cell.language, "raises": bool(cell.options.get("raises"))}
    if cell.language == "python":
        props |= {"name": cell.name, "scenario": asked["scenario"], "races": asked["op"] == "races"}
        own = handle(asked) if has_dag(cell) else {}
        props |= {"hasDag": bool(own), "versions": bool(own) and other_version(cell, asked, own) is not None}
        views = [each for dag in own.get("dags", ()) for each in (dag, dag.get("overview"), *dag.get("others", ()))]
        props["graphs"] = [{"mermaid": view["mermaid"]} for view in views if view]  # for `drawings.py`
    else:
        follows = None if isinstance(asked["database"], str) else cell.options["database"]
        props |= {"database": asked["database"], "follows": follows}
    head = f'<div class="ds-cell-head"><strong>{escape(str(props["title"] or ""))}&nbsp;</strong></div>'
    holder = f'<div class="ds-card ds-holder">{head}{listing(cell.body)}</div>'
    return component("cell", props, holder, {"data-cell": cell.language})


def _identity(cell: Block, document: Document) -> str:
    """The key of the learner's edits. It is not a position, so edits stay with their cell as a lesson grows."""
    if cell.name:
        return cell.name
    twins = [other for other in document.of_kind("cell") if other.body == cell.body and not other.name]
    return f"{sha256(cell.body.encode()).hexdigest()[:8]}-{twins.index(cell)}"
