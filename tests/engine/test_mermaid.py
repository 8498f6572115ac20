import re

from hypothesis import given, settings
from hypothesis import strategies as st

from dagschool.engine.graph import Expansion, Graph, Group, Task
from dagschool.engine.mermaid import mermaid, node_ids


def graph(*tasks, **rest):
    return Graph("dag", {task.task_id: task for task in tasks}, **rest)


def test_groups_nest_and_kinds_have_shapes():
    drawn = graph(
        Task("up", children=("end", "down"), kind="setup", is_setup=True),
        Task("end", ("up",), ("a.b.each",), kind="branch", group="a"),
        Task("a.b.each", ("end",), trigger_rule="all_done", expansion=Expansion("a.b", (), 2), group="a.b"),
        Task("down", ("up",), trigger_rule="all_done_setup_success", kind="teardown", is_teardown=True),
        groups={
            "a": Group("a", "a", None, False),
            "a.b": Group("a.b", "b", "a", True),
            "empty": Group("empty", "empty", None, False),
        },
        edge_labels={("end", "a.b.each"): "big day"},
    )
    assert node_ids(drawn)["end"] == "t1"
    assert mermaid(drawn).splitlines() == [
        "flowchart LR",
        '  subgraph g0["a"]',
        '    subgraph g1["b #40;mapped#41;"]',
        '      t2@{ shape: st-rect, label: "a.b.each<br/>all_done" }',
        "    end",
        '    t1@{ shape: hex, label: "end<br/>branch" }',
        "  end",
        '  t0@{ shape: trap-b, label: "up<br/>setup" }',
        '  t3@{ shape: trap-t, label: "down<br/>teardown" }',
        "  t0 --> t1",
        "  t0 -.-> t3",
        '  t1 -->|"big day"| t2',
    ]


@given(st.text(min_size=1).filter(str.split))
@settings(derandomize=True)
def test_any_label_stays_text(words):
    drawn = graph(Task("a", children=("b",)), Task("b", ("a",)), edge_labels={("a", "b"): words})
    label = re.fullmatch(r'  t0 -->\|"((?:[\w .-]|#\d+;)+)"\| t1', mermaid(drawn).splitlines()[3])[1]
    assert re.sub(r"#(\d+);", lambda code: chr(int(code[1])), label).split() == words.split()
