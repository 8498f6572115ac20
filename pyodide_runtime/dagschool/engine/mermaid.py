"""A graph as Mermaid text. `web/diagrams/layout.ts` relies on each task's line ending with its label."""

import re
from collections import defaultdict
from collections.abc import Iterator

from dagschool.engine.graph import Graph, Task

SHAPES = {
    "task": "rounded",
    "branch": "hex",
    "short_circuit": "hex",
    "sensor": "stadium",
    "setup": "trap-b",
    "teardown": "trap-t",
}
MAPPED_SHAPE = "st-rect"


def node_ids(graph: Graph) -> dict[str, str]:
    """Made-up ids, because a task's own could be a word of Mermaid's, such as `end`."""
    return {task_id: f"t{index}" for index, task_id in enumerate(graph.tasks)}


def mermaid(graph: Graph) -> str:
    nodes = node_ids(graph)
    return "\n  ".join(["flowchart LR", *_boxes(graph, nodes), *_arrows(graph, nodes)])


def _boxes(graph: Graph, nodes: dict[str, str]) -> list[str]:
    inside: dict[str | None, list[str]] = defaultdict(list)
    for task in graph.tasks.values():
        inside[task.group].append(_box(task, nodes[task.task_id]))
    # Inner groups first, so that each is whole before it goes into its parent.
    for index, group in reversed(list(enumerate(graph.groups.values()))):
        if lines := inside[group.group_id]:
            title = escaped(f"{group.label or group.group_id}{' (mapped)' if group.mapped else ''}")
            inside[group.parent][:0] = [f'subgraph g{index}["{title}"]', *(f"  {line}" for line in lines), "end"]
    return inside[None]


def _box(task: Task, node: str) -> str:
    remarks = [] if task.kind == "task" else [task.kind.replace("_", " ")]
    if task.trigger_rule != ("all_done_setup_success" if task.is_teardown else "all_success"):
        remarks.append(task.trigger_rule)
    if task.stand_in:
        remarks.append("stand-in")
    label = "<br/>".join(map(escaped, [task.task_id, *remarks]))
    return f'{node}@{{ shape: {MAPPED_SHAPE if task.expansion else SHAPES[task.kind]}, label: "{label}" }}'


def _arrows(graph: Graph, nodes: dict[str, str]) -> Iterator[str]:
    for task in graph.tasks.values():
        for child in task.children:
            arrow = "-.->" if task.is_setup and graph.tasks[child].is_teardown else "-->"
            if label := escaped(graph.edge_labels.get((task.task_id, child), "")):
                arrow += f'|"{label}"|'
            yield f"{nodes[task.task_id]} {arrow} {nodes[child]}"


def escaped(words: str) -> str:
    """Writes all that could be syntax as entity codes. Mermaid obeys `direction TB` even inside quotes."""
    return re.sub(r"[^\w .-]|(?i:(?<=direction)) ", lambda match: f"#{ord(match[0])};", " ".join(words.split()))
