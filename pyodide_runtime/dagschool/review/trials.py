"""Plays a review's trials one at a time.

The first trial has every branch take its first path. Each task that is seen to run then adds trials of its own: its
other choices, its failure and its skip, all on a path that leads to it. Last, it seeks a way to each task not reached.
"""

from dataclasses import dataclass, field

from dagschool.engine.explain import names
from dagschool.engine.order_dependence import order_dependent
from dagschool.engine.states import RunState, State
from dagschool.execution.tries import skipped_by
from dagschool.loading import DagBag
from dagschool.review import findings
from dagschool.review.choices import Choice, Choices
from dagschool.review.orders import likely_orders
from dagschool.review.reach import Mix, Undecided, way_to_run
from dagschool.review.without_workers import without_workers
from dagschool.simulation import Races, Simulation, find_races, simulate
from dagschool.simulation.view import Json

MOST_TRIALS = 2_500
MOST_TASKS_ON_EVERY_PATH = 50  # in a larger DAG, a failure is tried on just one path that reaches it
MOST_RACE_EVENTS = 150_000  # over the whole review
MOST_RACE_EVENTS_A_TRIAL = 10_000
_KINDS = ("never_runs", "green_failure", "race")
_RAN = {State.SUCCESS, State.FAILED}


@dataclass
class Progress:
    """All that a review knows. It is plain JSON, so that one request can go on where another left off."""

    todo: list[Json] = field(default_factory=lambda: [{}])  # what each trial supposes
    played: int = 0
    ran: dict[str, bool] = field(default_factory=dict)  # true once it has run with no mishap in the trial
    hopeless: dict[str, bool] = field(default_factory=dict)  # true if no mix lets it run, false if none was found
    needs_several: dict[str, Json] = field(default_factory=dict)  # a mix that runs it, with a branch on several paths
    findings: dict[str, Json] = field(default_factory=dict)
    race_events: int = 0
    unsearched: dict[str, None] = field(default_factory=dict)  # suspects of a race that was not ruled out


class Review:
    def __init__(self, bag: DagBag, scenario: Json, progress: Progress | None = None) -> None:
        """Of the scenario, only what shapes the DAG is kept. No task code is called."""
        self.progress = progress or Progress()
        loaded = bag.pick(scenario.get("dag"))
        self._bag, self._dag, self._graph = bag, loaded.dag, loaded.graph
        self._base: Json = {key: scenario[key] for key in ("stand_ins", "variables", "params") if key in scenario}
        self._base |= {"dag": self._dag.dag_id, "what_if": True}
        self._choices = Choices(loaded)
        self._options = self._choices.usual
        self._quick_bag = without_workers(loaded)

    def step(self) -> bool:
        """Do one more piece of work, or say that none is left."""
        known = self.progress
        if known.played >= MOST_TRIALS:
            return False
        if known.todo:
            self._try(known.todo.pop(0))
        elif unreached := [t for t in self._graph.tasks if not known.ran.get(t) and t not in known.hopeless]:
            self._look_into(unreached[0])
        else:
            return False
        return True

    def report(self, finished: bool) -> Json:
        known = self.progress
        found = [*(self._idle_findings() if finished and not known.todo else ()), *known.findings.values()]
        return {
            "played": known.played,
            "planned": min(known.played + len(known.todo), MOST_TRIALS),
            "findings": [
                findings.shown(each, self._graph) for kind in _KINDS for each in found if each["kind"] == kind
            ],
            "gaps": self._gaps() if finished else [],
        }

    def _play(self, supposed: Json, bag: DagBag | None = None) -> Simulation:
        choose = {task_id: options[0] for task_id, options in self._options.items()} | supposed.get("choose", {})
        return simulate(bag or self._bag, self._base | supposed | {"choose": choose})

    def _try(self, supposed: Json) -> None:
        trial = self._play(supposed, self._quick_bag)
        if suspects := order_dependent(trial.runs[0]):
            trial = self._play(supposed) if self._quick_bag else trial
            suspects = order_dependent(trial.runs[0])
        run, failing = trial.runs[0], supposed.get("fail", [])
        self.progress.played += 1
        on_every_path = _is_calm(supposed) and len(self._graph.tasks) <= MOST_TASKS_ON_EVERY_PATH
        for task in (task for task in self._graph.tasks.values() if run.states([task.task_id]) & _RAN):
            if not self.progress.ran.get(task.task_id):
                self._plan(task.task_id, supposed)
            elif on_every_path and not task.is_empty and supposed.get("choose", {}).keys() != {task.task_id}:
                self.progress.todo.append(supposed | {"fail": [task.task_id]})
        alone = len(failing) == 1 and not supposed.get("skip")
        if alone and run.state is RunState.SUCCESS and run.state_of(failing[0]) is State.FAILED:
            self._keep(findings.hidden_failure(trial, failing[0]))
        self._seek_race(trial, suspects)

    def _plan(self, task_id: str, supposed: Json) -> None:
        """Add the trials of a task that ran in this one. None adds a mishap to a mishap."""
        known, calm = self.progress, _is_calm(supposed)
        if calm or task_id not in known.ran:
            chosen = supposed.get("choose", {})
            options = self._options.get(task_id, [])
            others = [option for option in options if option != chosen.get(task_id, options[0])]
            known.todo[:0] = [supposed | {"choose": chosen | {task_id: option}} for option in others]
        if calm and not self._graph.tasks[task_id].is_empty:  # an empty task has no code that could fail or skip
            known.todo += [supposed | {mishap: [task_id]} for mishap in ("fail", "skip")]
        known.ran[task_id] = calm

    def _keep(self, finding: Json) -> None:
        kept = self.progress.findings.setdefault(finding["key"], finding | {"replays": []})
        labels = {replay["label"] for replay in kept["replays"]}
        kept["replays"] += [replay for replay in finding["replays"] if replay["label"] not in labels]

    def _seek_race(self, trial: Simulation, suspects: set[str]) -> None:
        known = self.progress
        if self._graph.fail_fast:
            return
        suspects = {task_id for task_id in suspects if f"race {task_id}" not in known.findings}
        if not suspects:
            return
        races = self._search(trial, suspects) if known.race_events < MOST_RACE_EVENTS else Races([trial], False, 0)
        known.race_events += races.events
        for other in races.outcomes[1:]:
            differing = Races([trial, other], True, 0).differing
            if fresh := [task_id for task_id in differing if task_id in suspects]:
                self._keep(findings.race(trial, other, fresh))
                suspects -= set(fresh)
        if not races.complete:
            known.unsearched |= dict.fromkeys(sorted(suspects))

    def _search(self, trial: Simulation, suspects: set[str]) -> Races:
        outcomes = [trial, *likely_orders(trial, suspects)]
        events = sum(len(outcome.runs[0].events) for outcome in outcomes)
        if suspects <= set(Races(outcomes, False, events).differing):
            return Races(outcomes, False, events)
        rest = find_races(self._bag, trial.scenario, max_events=MOST_RACE_EVENTS_A_TRIAL)
        return Races(outcomes + rest.outcomes, rest.complete, events + rest.events)

    def _look_into(self, task_id: str) -> None:
        known, task = self.progress, self._graph.tasks[task_id]
        if task.trigger_rule == "all_success" and any(known.hopeless.get(parent) for parent in task.parents):
            known.hopeless[task_id] = True
            return
        try:
            mix = self._way_to_run(task_id)
        except Undecided:
            known.hopeless[task_id] = False
            return
        known.hopeless[task_id] = mix is None
        if mix and not (mix.mishaps and task_id in known.ran):
            known.todo.append(mix.supposed())

    def _way_to_run(self, task_id: str) -> Mix | None:
        mix = way_to_run(self._graph, task_id, self._choices.one_at_a_time(), self._skips)
        if mix or not self._choices.unreadable:
            return mix
        options, is_every_mix = self._choices.together(task_id)
        if mix := way_to_run(self._graph, task_id, options, self._skips):
            self.progress.needs_several[task_id] = mix.supposed()
        elif not is_every_mix:
            raise Undecided
        return mix

    def _skips(self, task_id: str, choice: Choice) -> list[str]:
        return skipped_by(self._dag.task_dict[task_id], choice)

    def _idle_findings(self) -> list[Json]:
        """One for each idle task that has none above it, and for each that needs a branch to follow several paths."""
        known, found = self.progress, []
        idle = [task_id for task_id in self._graph.tasks if task_id not in known.ran]
        if not (idle or known.needs_several):
            return []
        usual, below = self._play({}), self._graph.downstream(*idle)
        for task_id in (task_id for task_id in self._graph.tasks if task_id not in below):
            if task_id in idle:
                its = self._graph.downstream(task_id)
                proved = known.hopeless.get(task_id, False)
                found.append(findings.never_runs(usual, task_id, [other for other in idle if other in its], proved))
            elif task_id in known.needs_several:
                found.append(findings.needs_several(usual, self._play(known.needs_several[task_id]), task_id))
        return found

    def _gaps(self) -> list[str]:
        known, gaps = self.progress, []
        if known.played >= MOST_TRIALS:
            gaps.append(f"It stopped at its limit of {MOST_TRIALS:,} trials.")
        if suspects := [task_id for task_id in known.unsearched if f"race {task_id}" not in known.findings]:
            gaps.append(f"There were too many finishing orders to rule out a race at {names(suspects)}.")
        if self._graph.fail_fast:
            gaps.append("It sought no races. Under `fail_fast`, timing decides which tasks a failure cuts short.")
        return gaps


def _is_calm(supposed: Json) -> bool:
    return not (supposed.get("fail") or supposed.get("skip"))
