"""Plays a DAG along each path that its branches and skips allow, and then with the failures that might go unseen."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from dagschool.analysis.code import Code
from dagschool.analysis.endings import can_skip, may_fail_on_purpose
from dagschool.dag_review import findings
from dagschool.dag_review.choices import Choice, Choices
from dagschool.dag_review.failures import maskable_failures
from dagschool.dag_review.orders import likely_orders
from dagschool.dag_review.reachability import dead_tasks
from dagschool.engine.explain import names
from dagschool.engine.graph import Task
from dagschool.engine.order_dependence import order_dependent
from dagschool.engine.rules import RULES
from dagschool.engine.states import FAILED_STATES, RunState, State
from dagschool.errors import Refusal
from dagschool.loading import DagBag, LoadedDag
from dagschool.loading.stand_ins import StandIns
from dagschool.protocol.review import Finding
from dagschool.sdk.operators.stand_ins import StandIn
from dagschool.simulation import Simulation, simulate
from dagschool.simulation.scenario import Json

MAX_TRIAL_TASKS = 50_000  # over all trials
MIN_TRIALS = 20  # however large the DAG is
MAX_FINDINGS = 10  # of one kind
TRIALS_PER_FAILURE = 2
_ONE_SUCCESS_RULES = ("one_success", "all_done_min_one_success")
_SKIP_BLIND_RULES = {
    rule
    for rule, clauses in RULES.items()
    if all((State.SKIPPED in clause.states) == (State.SUCCESS in clause.states) for clause in clauses)
}


class OutOfTrials(Exception):
    pass


class PathReview:
    def __init__(self, loaded: LoadedDag, code: Code) -> None:
        self.gaps: dict[str, None] = {}
        self._loaded, self._graph, self._choices = loaded, loaded.graph, Choices(loaded, code)
        tasks = [task for task in loaded.dag.tasks if not self._graph.tasks[task.task_id].is_empty]
        self._skippers = [task.task_id for task in tasks if can_skip(task, code)]
        unusual = [task.task_id for task in self._graph.tasks.values() if task.trigger_rule != "all_success"]
        may_watch = self._graph.downstream(*unusual) | set(unusual)
        self._watchers = {t.task_id for t in tasks if t.task_id in may_watch and may_fail_on_purpose(t, code)}
        self._trials_left = max(MIN_TRIALS, MAX_TRIAL_TASKS // max(len(self._graph.tasks), 1))
        self._ran: set[str] = set()
        self._twins: set[str] = set()  # children of a branch that were not played, as one just like them was
        self._found: dict[str, Finding] = {}  # by task id, as one cause gets one finding
        self._skipped_joins: dict[str, list[tuple[Simulation, str]]] = {}

    def findings(self) -> list[Finding]:
        if reason := self._why_not():
            self.gaps[f"Its paths were not reviewed, as {reason}."] = None
            return []
        try:
            paths = self._paths()
            self._keep_skipped_joins()
            self._keep_dead_tasks(paths[0])
            for path in paths:
                self._try_failures(path)
        except OutOfTrials:
            self.gaps["It has more paths than the review plays, so some were left out."] = None
        except Refusal as refusal:
            self.gaps[f"Its paths were not all reviewed. {refusal}"] = None
        if unreadable := sorted(self._choices.unreadable):
            self.gaps[f"What {names(unreadable)} can return could not be read, so a skipped join may be missed."] = None
        return list(self._found.values())

    def _why_not(self) -> str | None:
        if any(note.kind == "shape" for note in self._loaded.file.notes):
            return "its graph rests on a guess"
        if len({task.end_date for task in self._graph.tasks.values()}) > 1:
            return "its tasks end on different dates"
        return None if self._graph.tasks else "it has no tasks"

    def _play(self, scenario: Json) -> Simulation:
        if not self._trials_left:
            raise OutOfTrials
        self._trials_left -= 1
        return simulate(DagBag.of_one(self._loaded), {**scenario, "what_if": True})

    def _paths(self) -> list[Simulation]:
        """Runs in which nothing fails, and that between them take every choice and every skip."""
        options, paths = self._choices.options, []
        untried = {task_id: self._worth_playing(task_id, choices) for task_id, choices in options.items()}
        reached_by: dict[str, dict[str, Choice]] = {}
        chosen: dict[str, Choice] | None = {task_id: choices[0] for task_id, choices in options.items()}
        while chosen is not None:
            paths.append(self._follow({"choose": chosen}))
            for task_id in (each for each in (*options, *self._skippers) if _ran(paths[-1], each)):
                reached_by.setdefault(task_id, chosen)
                with suppress(KeyError, ValueError):
                    untried[task_id].remove(chosen[task_id])
            chosen = self._next_choices(untried, reached_by)
        to_fail = {task_id for path in paths for task_id, _ in self._failures_to_try(path)}
        for task_id in self._unlike(each for each in self._skippers if each in reached_by):
            if not self._skip_is_contained(task_id, to_fail) and self._skip_matters(task_id):
                paths.append(self._follow({"choose": reached_by[task_id], "skip": [task_id]}))
        return paths

    def _worth_playing(self, task_id: str, choices: list[Choice]) -> list[Choice]:
        tasks = self._graph.tasks
        alone = [each[0] for each in choices if isinstance(each, list) and len(each) == 1 and each[0] in tasks]
        twins = set(alone) - set(self._unlike(alone))
        self._twins.update(twins)
        kept = [each for each in choices if not (isinstance(each, list) and len(each) == 1 and each[0] in twins)]
        return [each for each in kept if each or self._skip_matters(task_id)]

    def _unlike(self, task_ids: Iterable[str]) -> list[str]:
        """Of plain tasks that stand in the same place in the graph, two show all that more would."""
        seen: Counter[object] = Counter()
        kept = []
        for task in map(self._graph.tasks.__getitem__, task_ids):
            place = task.parents, task.children, task.trigger_rule, task.is_empty, self._is_plain(task) or task.task_id
            seen[place] += 1
            kept += [task.task_id] * (seen[place] <= 2)
        return kept

    def _is_plain(self, task: Task) -> bool:
        return task.kind in ("task", "sensor") and task.task_id not in self._watchers

    def _next_choices(
        self, untried: dict[str, list[Choice]], reached_by: dict[str, dict[str, Choice]]
    ) -> dict[str, Choice] | None:
        """Every branch on one path moves on to its next choice at once. A short circuit would hide the others."""
        if not (waiting := [task_id for task_id in untried if untried[task_id] and task_id in reached_by]):
            return None
        first, path = waiting[0], reached_by[waiting[0]]
        follows = [each for each in waiting[1:] if reached_by[each] is path and untried[each][0]]
        follows = follows if untried[first][0] else []
        return path | {first: untried[first].pop(0)} | {each: untried[each][0] for each in follows}

    def _skip_matters(self, task_id: str) -> bool:
        """Along a plain chain, a skip does just what it says."""
        later = (self._graph.tasks[each] for each in self._graph.downstream(task_id))
        return any(len(task.parents) > 1 or task.trigger_rule != "all_success" for task in later)

    def _skip_is_contained(self, task_id: str, to_fail: set[str]) -> bool:
        """Whether it spreads only along chains of plain tasks, and up to rules that cannot tell it from a success.

        Such a path shows nothing new, unless it leaves other tasks to be failed than those in `to_fail`.
        """
        tasks = self._graph.tasks
        skipped = [tasks[task_id]]
        for task in skipped:
            reached = [tasks[child] for child in task.children if tasks[child].trigger_rule not in _SKIP_BLIND_RULES]
            is_chain = all(len(each.parents) == 1 and each.trigger_rule == "all_success" for each in reached)
            is_needed = task.task_id in to_fail or task.task_id in self._graph.mapped_over
            if is_needed or not (is_chain and self._is_plain(task)):
                return False
            skipped += reached
        return not self._skipped_joins and tasks[task_id].trigger_rule not in _ONE_SUCCESS_RULES

    def _follow(self, scenario: Json) -> Simulation:
        path = self._play(scenario)
        run, graph = path.runs[0], self._graph
        self._ran.update(task_id for task_id in graph.tasks if _ran(path, task_id))
        # For each task, the branches whose choice leads to it, and those whose choice skips it.
        leads: dict[str, set[str]] = {}
        skips: dict[str, set[str]] = {}
        for task in graph.tasks.values():
            task_id, skipped = task.task_id, run.state_of(task.task_id) is State.SKIPPED
            ran = [parent for parent in task.parents if run.state_of(parent) is State.SUCCESS]
            passed_over = set(run.skipped_by.get((task_id, -1), ()))
            branches = {each for each in ran if graph.tasks[each].kind == "branch"} - passed_over
            picking = {each for each in branches if self._picks(scenario["choose"].get(each), task_id)}
            leads[task_id] = picking.union(*(leads[parent] for parent in ran))
            skips[task_id] = passed_over.union(*(skips[parent] for parent in task.parents)) if skipped else set()
            culprits = (leads[task_id] & skips[task_id]) - self._choices.unreadable
            if culprits and task.trigger_rule == "all_success" and not passed_over:
                self._skipped_joins.setdefault(task_id, []).append((path, min(culprits)))
                skips[task_id] = set()  # what follows is the same fault
        return path

    def _picks(self, choice: object, task_id: str) -> bool:
        group = self._graph.tasks[task_id].group or ""
        return isinstance(choice, list) and any(
            task_id == each or f"{group}.".startswith(f"{each}.") for each in choice
        )

    def _keep_skipped_joins(self) -> None:
        for task_id, shown in self._skipped_joins.items():
            always = task_id not in self._ran
            if always or not any(branch in self._choices.unnamed for _, branch in shown):
                self._keep(findings.skipped_join(task_id, shown, always))

    def _keep_dead_tasks(self, usual: Simulation) -> None:
        dead = dead_tasks(self._loaded, self._choices, self._ran | self._twins)
        explained = set(self._skipped_joins) | self._graph.downstream(*self._skipped_joins, *dead)
        for task_id in (each for each in dead if each not in explained):
            self._keep(findings.never_runs(usual, task_id, self._choices))

    def _try_failures(self, path: Simulation) -> None:
        if self._graph.fail_fast or any(_ran(path, each) for each in self._guessed(path)):
            return
        for task_id, stop in self._failures_to_try(path):
            if not (self._is_covered(stop) or self._is_full("green_failure") or task_id in self._watchers):
                self._try_failure(path, task_id, stop)

    def _failures_to_try(self, path: Simulation) -> list[tuple[str, str]]:
        """Each with the task that may stop it."""
        found = maskable_failures(path.runs[0], self._watchers, self._skipped_joins)
        return [(task_id, stop) for stop, tasks in found.items() for task_id in tasks[:TRIALS_PER_FAILURE]]

    def _is_covered(self, task_id: str) -> bool:
        """A line that makes many such tasks gets one finding."""
        task = self._graph.tasks[task_id]
        found = (self._graph.tasks[each] for each in self._found)
        return any(each.location == task.location and each.trigger_rule == task.trigger_rule for each in found)

    def _guessed(self, path: Simulation) -> Iterator[str]:
        """Unreadable branches that leave out a child on this path."""
        chosen, tasks = path.scenario["choose"], self._graph.tasks
        return (each for each in self._choices.unreadable if len(chosen[each]) < len(tasks[each].children))

    def _try_failure(self, path: Simulation, failed: str, stop: str) -> None:
        scenario = {**path.scenario, "fail": [failed]}
        trial = self._play(scenario)
        later = self._graph.downstream(failed)
        if watching := [each for each in sorted(self._watchers & later) if _ran(trial, each)]:
            trial = self._play(scenario | {"fail": [failed, *watching]})
        run = trial.runs[0]
        if run.state_of(failed) not in FAILED_STATES:
            return
        racing = order_dependent(run)
        other = next((each for each in likely_orders(trial, racing) if each.runs[0].state is not run.state), None)
        if other:
            self._keep(findings.race(trial, other, failed, racing))
        elif run.state is RunState.SUCCESS and not self._accepts_a_failure(trial, stop):
            self._keep(findings.green_failure(trial, failed, stop))

    def _accepts_a_failure(self, trial: Simulation, task_id: str) -> bool:
        """These rules say that one of several will do."""
        return self._graph.tasks[task_id].trigger_rule in _ONE_SUCCESS_RULES and _ran(trial, task_id)

    def _keep(self, finding: Finding) -> None:
        task_id = str(finding["task_id"])
        if not self._is_full(finding["kind"]) and not self._rule_is_guessed(task_id):
            self._found.setdefault(task_id, finding)

    def _rule_is_guessed(self, task_id: str) -> bool:
        """A company's operator that is not here may set a trigger rule of its own. A provider's does not."""
        task = self._loaded.dag.task_dict[task_id]
        if not issubclass(task.operator_class, StandIn) or task.trigger_rule != "all_success":
            return False
        missing = next(cls for cls in task.operator_class.__mro__ if cls.__module__.startswith("dagschool."))
        policy = self._loaded.file.environment.policy
        known = policy.from_airflow if isinstance(policy, StandIns) else ()
        return missing.__module__ != StandIn.__module__ and missing.__name__ not in known

    def _is_full(self, kind: str) -> bool:
        if is_full := sum(each["kind"] == kind for each in self._found.values()) >= MAX_FINDINGS:
            self.gaps[f"Only the first {MAX_FINDINGS} findings of a kind are listed."] = None
        return is_full


def _ran(played: Simulation, task_id: str) -> bool:
    return not played.runs[0].states([task_id]).isdisjoint((State.SUCCESS, State.FAILED))
