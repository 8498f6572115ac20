"""Predict the states."""

from collections.abc import Iterator

from dagschool.drills import source
from dagschool.drills.features import FEATURES, SCENARIO_FEATURES, either_run_state
from dagschool.drills.ideas import IDEAS, at_level
from dagschool.drills.pipeline import Pipeline, with_weekday
from dagschool.drills.question import Question, Spec, paragraphs, play_if_certain
from dagschool.engine.run import Run
from dagschool.grading.outcome import Outcome
from dagschool.grading.state_beliefs import MODELS, Case, belief_about_run

ELLIPSIS_NOTE = "A body of `...` stands for work that succeeds."
_MAPPED = "A mapped task counts as `failed` if any instance fails, and otherwise as `success` if any succeeds."
_MAX_TASKS = {1: 10, 2: 11, 3: 13}
_HOLD_IN_EVERY_VARIANT = ("counting-tries", "retry-is-clean")
# What a drill draws from. Listed apart from `FEATURES`, so that a new feature changes no released drill.
_MIX = (
    "states-alike",
    "join-runs",
    "green-is-clean",
    "rule-name",
    "short-circuit-respects-rules",
    "counting-tries",
    "sensor-retries",
    "mapped-shrugs",
    "teardown-is-ordinary",
)
_IDEA_BY_KIND = {"branch": "join-runs", "short_circuit": "short-circuit-respects-rules", "sensor": "sensor-retries"}


def generate(spec: Spec) -> Question | None:
    suitable = [idea for idea in _MIX if IDEAS[idea].level >= spec.level - 1]
    idea = spec.idea or spec.pick_once(at_level(suitable, spec.level))
    pipeline = pipeline_for(spec, idea)
    if spec.even:
        either_run_state(pipeline)
    elif idea in FEATURES and spec.rng.chance(0.2 * spec.level + 0.1):
        pipeline.add_failures_or_skips(1)
    if not (played := play(pipeline, spec)):
        return None
    code, outcome = played
    last = len(outcome.runs) - 1
    states = {task.name: outcome.state(last, task.name) for task in pipeline.in_order()}
    # A red run with a cleanup in it asks about the run's state as much as a green one does.
    tested = (spec.even and idea == "green-is-clean") or _is_tested(idea, outcome, pipeline)
    if len({*states.values()}) < 2 or (spec.idea and not tested):
        return None
    background = pipeline.background or f"This is the DAG run for {with_weekday(pipeline.day)}."
    prompt = paragraphs(
        f"{background} How does each task end, and the run?",
        ELLIPSIS_NOTE + (f" {_MAPPED}" if any(task.mapped_over for task in pipeline.tasks) else ""),
    )
    whys = {
        task_id: outcome.why(last, task_id) if state != "success" else outcome.why_it_started(last, task_id)
        for task_id, state in states.items()
        if state != "success" or outcome.runs[last].graph.tasks[task_id].trigger_rule != "all_success"
    }
    reasons = [*(f"`{task_id}`: {why}" for task_id, why in whys.items() if why), outcome.view["runs"][last]["why"]]
    check = {"kind": "states", "source": code, "scenario": pipeline.scenario}
    title = f"A DAG run of {pipeline.theme.dag_id}"
    idea_by_mark = tuple(_ideas_by_mark(outcome.runs[last], pipeline)) if idea in FEATURES else ()
    idea = idea if tested else "states-alike"
    return Question(idea, title, prompt, check, reasons, idea_by_mark, outcome.run_state(last))


def pipeline_for(spec: Spec, idea: str) -> Pipeline:
    """A pipeline built around the idea, and after the first level perhaps a second one."""
    pipeline = Pipeline(spec.rng, spec.level)
    pipeline.lay_out()
    (FEATURES | SCENARIO_FEATURES)[idea](pipeline)
    if idea in FEATURES and spec.rng.chance(0.5 * (spec.level - 1)):
        FEATURES[spec.rng.pick([other for other in at_level(list(_MIX), 2) if other not in (idea, "states-alike")])](
            pipeline
        )
    return pipeline


def play(pipeline: Pipeline, spec: Spec) -> tuple[str, Outcome] | None:
    """Its file and what comes of it, unless it is too large, can race, or never gets as far as its feature."""
    names = [task.name for task in pipeline.tasks]
    if len(names) > _MAX_TASKS[spec.level] or len({*names}) < len(names):
        return None
    code = source.write(pipeline, spec.seed)
    outcome = play_if_certain(code, pipeline.scenario)
    return (code, outcome) if outcome and all(outcome.ran(0, task.name) for task in pipeline.must_run) else None


def _ideas_by_mark(run: Run, pipeline: Pipeline) -> Iterator[tuple[str, str]]:
    """A pipeline can hold several ideas, and a mistake is about the one that decides that task."""
    for task in run.graph.tasks.values():
        yield task.task_id, _idea_of(Case(run, task, pipeline.scenario))
    has_teardown = any(task.is_teardown for task in run.graph.tasks.values())
    yield "run_state", "teardown-is-ordinary" if has_teardown else "green-is-clean"


def _idea_of(case: Case) -> str:
    task, tasks = case.task, case.run.graph.tasks
    if task.kind in _IDEA_BY_KIND:
        return _IDEA_BY_KIND[task.kind]
    if belief := next((each for each in MODELS if each != "states-alike" and MODELS[each](case) - {case.state}), None):
        return belief
    deciders = [*case.run.skipped_by.get((task.task_id, -1), ()), *task.parents]
    if kind := next((tasks[each].kind for each in deciders if tasks[each].kind in ("branch", "short_circuit")), None):
        return _IDEA_BY_KIND[kind]
    if task.expansion:
        return "mapped-shrugs"
    if task.is_teardown:
        return "teardown-is-ordinary"
    if task.retries:
        return "counting-tries"
    return "states-alike" if task.trigger_rule == "all_success" else "rule-name"


def _is_tested(idea: str, outcome: Outcome, pipeline: Pipeline) -> bool:
    """Whether someone who has the idea wrong would get this run wrong."""
    run = outcome.runs[-1]
    if idea in _HOLD_IN_EVERY_VARIANT:
        return True
    if belief_about_run(run, "success" if run.state == "failed" else "failed") == idea:
        return True
    cases = [Case(run, task, pipeline.scenario) for task in run.graph.tasks.values()]
    return idea in MODELS and any(MODELS[idea](case) - {case.state} for case in cases)
