"""The blocks that show a DAG's runs: `figure`, `races` and `grid`."""

from html import escape

from dagschool.errors import Refusal
from dagschool.service import Json, ask
from dagschool.simulation.scenario import makes_default_run
from dagschool_tools.figures.options import one_of, required_dag, scenarios, some_of
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component
from dagschool_tools.pages.versions import other_version

# A page holds one whole run for each task that can be broken.
MAX_BREAKABLE = 20


def figure(block: Block, page: Page) -> str:
    block.allow("scenarios", "side_by_side", "break", "start", "open", "select", "run", "listing", "versions")
    source = required_dag(block)["source"]
    presets = [_preset(block, title, scenario) for title, scenario in scenarios(block).items()]
    side_by_side = one_of(block, "side_by_side", [False, True])
    if side_by_side and (len(presets) != 2 or "break" in block.options):
        raise Refusal("`side_by_side` takes exactly two `scenarios`, and no `break`.")
    if side_by_side and not all(each["view"]["runs"] for each in presets):
        raise Refusal("`side_by_side` compares two runs of one DAG, and one of the scenarios gives it none.")
    task_ids = [task["task_id"] for task in presets[0]["view"]["tasks"]]
    props = {
        "name": block.name,
        "source": source if block.name else "",
        "presets": presets,
        "breaks": _breaks(block, presets[0]["scenario"], _scenario_names(presets[0]["view"])),
        "sideBySide": side_by_side,
        "start": one_of(block, "start", ["end", "beginning"]),
        "select": one_of(block, "select", [None, *task_ids]),
    }
    shown = presets if side_by_side else presets[:1]
    fallback = "".join(_as_list(each["view"], each["run"], props["start"] == "end") for each in shown)
    return _listing(block, page) + component("figure", props, fallback)


def races(block: Block, page: Page) -> str:
    block.allow("listing")
    found = ask("races", required_dag(block))
    return _listing(block, page) + component("races", {"races": found}, _as_list(found["outcomes"][0], -1))


def grid(block: Block, page: Page) -> str:
    block.allow("actions", "open", "listing")
    view = ask("simulate", required_dag(block) | _opened(block))
    actions = some_of(block, "actions", ["clear", "mark", "pause", "backfill", "deploy"], default=["clear"])
    cell = page.document.named(str(block.options.get("from")))
    if "deploy" in actions and (cell is None or cell.kind != "cell"):
        raise Refusal("`deploy` sends the reader's edit of a cell, so the grid needs `from:` with that cell's name.")
    scenario = block.dag_request["scenario"]
    if "backfill" in actions and makes_default_run(scenario):
        raise Refusal("A backfill would replace the run that this grid gets by default. Make its runs with `steps`.")
    props = {"name": block.name, "cell": cell and cell.name, **block.dag_request, "actions": actions, "first": view}
    runs = "".join(f"<li>{escape(run['run_id'])}: {run['run_state']}</li>" for run in view["runs"])
    holder = f'<ul class="picture-placeholder">{runs}</ul>'
    return _listing(block, page) + component("grid", props, holder, {"data-diagram": ""})


def _preset(block: Block, title: str, scenario: Json) -> Json:
    request = {"op": "simulate", "source": block.body, "scenario": scenario} | _opened(block)
    view = ask("simulate", request)
    if not view["runs"] and "overview" not in view:
        raise Refusal(f"The scenario {title or scenario!r} makes no run, so there is nothing to show.")
    number = one_of(block, "run", range(1, max(len(view["runs"]), 1) + 1))
    other = None if block.options.get("side_by_side") else other_version(block, request, view)
    if other and "error" in other:
        raise Refusal(f"`versions: true` needs a DAG that both versions can play. {other['error']['message']}")
    return {"title": title, "scenario": scenario, "view": view, "run": number - 1, "otherVersion": other}


def _opened(block: Block) -> Json:
    return {"open": str(block.options["open"])} if "open" in block.options else {}


def _scenario_names(view: Json) -> list[str]:
    """Of every task that the picture can show."""
    others = view.get("others", [])
    return [f"{dag['dag_id']}/" * bool(others) + task["task_id"] for dag in [view, *others] for task in dag["tasks"]]


def _breaks(block: Block, scenario: Json, task_ids: list[str]) -> dict[str, list[Json]]:
    kinds = some_of(block, "break", ["fail", "skip"])
    if kinds and "scenarios" in block.options:
        raise Refusal("`break` starts from one `scenario`. Put the `scenarios` in a figure of their own.")
    if kinds and len(task_ids) > MAX_BREAKABLE:
        raise Refusal(f"`break` is for up to {MAX_BREAKABLE} tasks, and this DAG has {len(task_ids)}.")
    return {
        kind: [_preset(block, task_id, _with_outcome(scenario, kind, task_id)) for task_id in task_ids]
        for kind in kinds
    }


def _with_outcome(scenario: Json, kind: str, task_id: str) -> Json:
    """The scenario, with this in place of whatever outcome it supposed for the task."""
    outcomes = {key: [each for each in scenario.get(key, []) if each != task_id] for key in ("fail", "skip", "succeed")}
    outcomes[kind].append(task_id)
    return scenario | outcomes


def _listing(block: Block, page: Page) -> str:
    """The code is folded away, unless another block of the page already shows it."""
    default = "hidden" if "from" in block.options else "folded"
    shown = one_of(block, "listing", [default, "open", "folded", "hidden"])
    if shown == "hidden":
        return ""
    code = page.markdown(f"````python\n{block.body}\n````")
    return code if shown == "open" else f'<details class="fold"><summary>The code of this DAG</summary>{code}</details>'


def _as_list(view: Json, run: int, finished: bool = True) -> str:
    """Stands in for the graph until the script has drawn it."""
    events = view["runs"][run]["events"] if finished and view["runs"] else []
    states = {event["task_id"]: event["task_state"] for event in events}
    items = (
        f'<li data-task="{escape(task_id)}" data-state="{state}">{escape(task_id)}: {state}</li>'
        for task_id, state in ((task["task_id"], states.get(task["task_id"], "none")) for task in view["tasks"])
    )
    marks = f'data-diagram="{escape(view["dag_id"])}"'
    return f'<ul class="picture-placeholder" {marks}>{"".join(items)}</ul>'
