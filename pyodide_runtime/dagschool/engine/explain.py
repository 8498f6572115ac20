"""Puts a run's events into words: why each state came about, and where its cause began."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from dagschool.engine.events import Event
from dagschool.engine.rules import BLOCK, RUN, SKIP, Clause
from dagschool.engine.run import EndReason, Run
from dagschool.engine.states import FAILED_STATES, FINISHED, RunState, State, summarise

MAX_NAMES = 4
MAX_ROOTS = 20
_ENDED_EARLY = {
    EndReason.TIMED_OUT: "It went past its `dagrun_timeout`.",
    EndReason.MARKED: "Somebody marked it so by hand.",
    EndReason.DEADLOCKED: "It is deadlocked: tasks are left, and none of them can run.",
}


class Explained(NamedTuple):
    event: Event
    frame: int
    task_state: State
    why: str
    roots: tuple[str, ...]


def frames(run: Run) -> Iterator[tuple[int, Iterator[Event]]]:
    """The events of the tasks that its DAG still has, by the clock's tick."""
    known = (event for event in run.events if event.task_id in run.graph.tasks)
    return groupby(known, lambda event: event.tick)


def explain(run: Run) -> Iterator[Explained]:
    states: dict[str, dict[int, State]] = defaultdict(dict)
    counts: dict[str, dict[State, int]] = defaultdict(dict)  # of each task's instances, without zeros
    roots: dict[str, tuple[str, ...]] = {}

    def reasons(event: Event) -> tuple[str, Collection[str]]:
        if not (clause := event.cause.clause):
            return event.cause.text, event.cause.blame
        task = run.graph.tasks[event.task_id]
        parents = {}
        for parent in task.parents:
            own = states[parent].get(event.map_index) if run.graph.share_mapped_group(parent, task.task_id) else None
            found = {own} if own else set(counts[parent]) or {State.NONE}
            parents[parent] = summarise(found & clause.states or found)
        blame = [] if clause.verdict is RUN else [p for p, state in parents.items() if state in clause.states]
        if clause.verdict is BLOCK:  # `one_success` counts skips too, but they cause no failure.
            blame = [parent for parent in blame if parents[parent] in FAILED_STATES] or blame
        return explain_rule(task.trigger_rule, clause, parents, run), blame

    for frame, (_, together) in enumerate(frames(run), start=1):
        # Reasons first: a decision saw the states as they were before its frame.
        for event, (why, blame) in [(event, reasons(event)) for event in together]:
            task_id = event.task_id
            own, count = states[task_id], counts[task_id]
            for index in event.map_index, -1:  # an instance takes the place of the task before it was expanded
                if (replaced := own.pop(index, None)) and (left := count.pop(replaced) - 1):
                    count[replaced] = left
            own[event.map_index] = event.state
            count[event.state] = count.get(event.state, 0) + 1
            found = _roots_of(blame, roots) if blame else ()
            if (task_state := summarise(count)) is event.state:
                roots[task_id] = found
            yield Explained(event, frame, task_state, why, found)


def _roots_of(blame: Collection[str], roots: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(root for other in blame for root in roots.get(other) or (other,)))[:MAX_ROOTS]


def explain_rule(rule: str, clause: Clause | None, parents: Mapping[str, State], run: Run | None = None) -> str:
    """`parents` are the states that the rule saw. Given the run, the words also agree with how those tasks end."""
    unfinished = [parent for parent, state in parents.items() if state not in FINISHED]
    if clause is None:
        return f"Its trigger rule `{rule}` cannot tell yet, so it waits for {names(unfinished)}."
    deciding = defaultdict(list)
    for parent, state in parents.items():
        if state in clause.states:
            deciding[state, _wording(run, parent, state)].append(parent)
    facts = ", and ".join(forms[len(ids) > 1].format(names(ids), state) for (state, forms), ids in deciding.items())
    facts = facts[:1].upper() + facts[1:]
    result = {RUN: "lets it run", SKIP: "skips it"}.get(clause.verdict, "marks it upstream_failed")
    early = f", without waiting for {names(unfinished)}" if unfinished else ""
    return f"{facts}, so its trigger rule `{rule}` {result}{early}."


def _wording(run: Run | None, task_id: str, state: State) -> tuple[str, str]:
    """For one task and for several. The state may be that of one mapped instance, or from before a clear."""
    if run is None or run.state_of(task_id) is state:
        return "{} is {}", "{} are {}"
    if state in run.states([task_id]):
        return "a mapped instance of {} is {}", "mapped instances of {} are {}"
    return "{} was {} when this was decided", "{} were {} when this was decided"


def explain_run(run: Run) -> str:
    if run.end_reason in _ENDED_EARLY:
        return _ENDED_EARLY[run.end_reason]
    if run.state is RunState.QUEUED:
        return "It waits for an earlier run to end, as `max_active_runs` is reached."
    if run.state is RunState.RUNNING:
        waiting = [task_id for task_id in run.instances if run.states([task_id]) - FINISHED]
        return f"It cannot end before {names(waiting)}."
    if not any(run.instances.values()):
        return "No task's `start_date` and `end_date` include this logical date, so there was nothing to run."
    leaves = run.graph.leaves
    deciding = [leaf for leaf in leaves if run.states([leaf]) & FAILED_STATES] or leaves
    facts = ", ".join(f"`{leaf}` is {run.state_of(leaf)}" for leaf in deciding[:MAX_NAMES])
    why = f"A run takes its state from its leaves: {facts}{', and so on' if len(deciding) > MAX_NAMES else ''}."
    failed = [task_id for task_id in run.instances if State.FAILED in run.states([task_id])]
    if failed and run.state is RunState.SUCCESS:
        why += f" The failure of {names(failed)} reached no leaf, so it does not count."
    return why


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def names(task_ids: Collection[str]) -> str:
    """Task ids as a phrase: `a`, `b` and `c`."""
    words = [f"`{task_id}`" for task_id, _ in zip(task_ids, range(MAX_NAMES), strict=False)]
    if len(task_ids) > MAX_NAMES:
        words.append(f"{len(task_ids) - MAX_NAMES} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
