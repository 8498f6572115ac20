"""The trigger rules: an explorer, and the engine's table in words."""

from collections.abc import Set
from html import escape

from dagschool.engine.rules import RULES, RUN, Clause
from dagschool.engine.states import FINISHED, State
from dagschool.errors import Refusal
from dagschool.service import ask
from dagschool_tools.figures.options import some_of
from dagschool_tools.pages.blocks import Block
from dagschool_tools.pages.extension import Page
from dagschool_tools.pages.html import component

MAX_PARENTS = 5
DEFAULT_PARENTS = ["success", "skipped"]
SETUP_PROVISO = "Then, if it has setup parents, they must also pass `one_success`."


def parent_states(block: Block) -> list[str]:
    return some_of(block, "parents", list(State), default=DEFAULT_PARENTS)


def explorer(block: Block, page: Page) -> str:
    block.allow("parents", "spotlight")
    parents = parent_states(block)
    if not 1 <= len(parents) <= MAX_PARENTS:
        raise Refusal(f"Give from 1 to {MAX_PARENTS} `parents`, not {len(parents)}.")
    first = ask("rules", {"parents": parents})
    props = {"parents": parents, "spotlight": some_of(block, "spotlight", list(RULES)), "first": first}
    verdicts = "".join(f"<li>{each['rule']}: {escape(each['verdict'])}</li>" for each in first["verdicts"])
    return component("rules", props, f'<ul class="picture-placeholder">{verdicts}</ul>', {"data-diagram": ""})


def table(block: Block, page: Page) -> str:
    block.allow("only")
    rows = [f"| `{rule}` | {_clauses(rule)} |" for rule in some_of(block, "only", list(RULES), default=list(RULES))]
    heading = ["| Rule | The first line that holds decides. Until one does, the task waits. |", "|---|---|"]
    return page.markdown("\n".join(heading + rows))


def _clauses(rule: str) -> str:
    lines = [f"{_condition(clause)}: {_verdict(clause)}." for clause in RULES[rule]]
    return "<br>".join(lines + [SETUP_PROVISO] * (rule == "all_done_setup_success"))


def _condition(clause: Clause) -> str:
    if clause.states == set(State):
        return "Whatever the parents are doing"
    subject = "Any parent is" if clause.quantifier == "any" else "All parents are"
    return f"{subject} {_states(clause.states)}"


def _states(states: Set[State]) -> str:
    names = [f"`{state}`" for state in State if state in states and state != State.REMOVED]
    return "finished" if states == FINISHED else " or ".join(names)


def _verdict(clause: Clause) -> str:
    return "**runs**" if clause.verdict == RUN else f"**{clause.verdict}**"
