"""What each kind of block becomes in a notebook."""

from collections.abc import Callable, Iterator
from typing import Any

from dagschool.catalogue import load_exercise
from dagschool.service.timeline import SETTINGS
from dagschool_tools.figures.options import scenarios, some_of
from dagschool_tools.figures.rules import parent_states
from dagschool_tools.notebooks.cells import Cell, call, code, dag_cells, fence, literal, markdown, variable
from dagschool_tools.notebooks.exercises import exercise_cells
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page


def block_cells(block: Block, page: Page) -> Iterator[Cell]:
    return _KINDS.get(block.kind, _only_on_the_page)(block, page)


def _cell(block: Block, page: Page) -> Iterator[Cell]:
    raises = bool(block.options.get("raises"))
    if title := block.options.get("title"):
        yield markdown(f"**{title}**")
    if block.language == "sql":
        database = str(block.options.get("database", ""))
        if followed := page.document.named(database):
            database = _variable(followed, page)
            if followed.kind == "exercise" and load_exercise(followed.argument).kind != "clear":
                yield from _dag(followed, page, followed.dag_request["scenario"])  # No cell above has run it.
        yield code(f"%%sql {database}".rstrip() + f"\n{block.body}", raises=raises)
    elif block.options.get("races"):
        yield from _races(block, page)
    else:
        yield from _dag(block, page, block.dag_request["scenario"])


def _figure(block: Block, page: Page) -> Iterator[Cell]:
    name = _variable(block, page)
    yield from _presets(block, page)
    for kind in some_of(block, "break", ["fail", "skip"])[:1]:
        yield code(f'# Name a task, in quotes.\ndagschool.run({name}.source, **{name}.scenario | {{"{kind}": []}})')


def _races(block: Block, page: Page) -> Iterator[Cell]:
    name = _variable(block, page)
    yield from _dag(block, page, block.dag_request["scenario"])
    yield code(f"dagschool.races({name}.source, **{name}.scenario)")


def _grid(block: Block, page: Page) -> Iterator[Cell]:
    name, edited = _variable(block, page), page.document.named(str(block.options.get("from")))
    yield from _dag(block, page, block.dag_request["scenario"])
    examples = {
        "clear": 'clear=["TASK"], run="YYYY-MM-DD", downstream=True',
        "mark": 'mark={"TASK": "success"}, run="YYYY-MM-DD"',
        "pause": 'dag="DAG", paused=True',
        "backfill": 'backfill=["YYYY-MM-DD", "YYYY-MM-DD"]',
        "deploy": f"deploy={edited and _variable(edited, page)}.source.text",
    }
    if actions := [action for action in examples if action in block.options.get("actions", ["clear"])]:
        lines = [f"# {name} = {name}.then({examples[action]})" for action in actions]
        advice = "# To act on these runs, uncomment a line and fill it in. To undo, run the cell above."
        yield code("\n".join([advice, *lines, name]))


def _timeline(block: Block, page: Page) -> Iterator[Cell]:
    settings = {key: value for key, value in block.options.items() if key in SETTINGS}
    if not block.body:
        yield code(call("dagschool.timeline", keys=SETTINGS | settings))
        return
    yield from _presets(block, page, lambda result: [code(call("dagschool.timeline", result, keys=settings))])


def _rules(block: Block, page: Page) -> Iterator[Cell]:
    yield code(call("dagschool.rules", *map(literal, parent_states(block))))


def _only_on_the_page(block: Block, page: Page) -> Iterator[Cell]:
    yield markdown("*The lesson's page has something here that a notebook cannot show.*")


_KINDS: dict[str, Callable[[Block, Page], Iterator[Cell]]] = {
    "cell": _cell,
    "exercise": lambda block, _: exercise_cells(block.argument),
    "figure": _figure,
    "grid": _grid,
    "mermaid": lambda block, _: iter([markdown(fence("mermaid", block.body))]),
    "races": _races,
    "rule-table": lambda block, page: iter([markdown(page.render(block))]),
    "rules": _rules,
    "timeline": _timeline,
}


def _presets(block: Block, page: Page, after: Callable[[str], list[Cell]] = lambda _: []) -> Iterator[Cell]:
    """Each of the block's scenarios in turn. Its name holds the first, which is the one that the page opens on."""
    name = _variable(block, page)
    for number, (title, scenario) in enumerate(scenarios(block).items(), start=1):
        result = name if number == 1 else f"{name}_{number}"
        if title:
            yield markdown(f"**{title}**")
        if number == 1:
            yield from _dag(block, page, scenario)
        else:
            yield code(f"{result} = {call('dagschool.run', f'{name}.source', keys=scenario)}\n{result}")
        yield from after(result)


def _dag(block: Block, page: Page, scenario: dict[str, Any]) -> Iterator[Cell]:
    """A figure's code is collapsed, as it is on the page."""
    collapsed = block.kind != "cell" and block.options.get("listing") != "open"
    raises = bool(block.options.get("raises"))
    return dag_cells(_variable(block, page), block.body, scenario, collapsed=collapsed, raises=raises)


def _variable(block: Block, page: Page) -> str:
    return variable(block.name or f"{block.kind}_{page.document.of_kind(block.kind).index(block) + 1}")
