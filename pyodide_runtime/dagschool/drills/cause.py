"""Find the root cause."""

from dagschool.drills import states
from dagschool.drills.features import contained_failure
from dagschool.drills.pipeline import with_weekday
from dagschool.drills.question import Question, Spec, choice, paragraphs
from dagschool.engine.run import Run
from dagschool.engine.states import FAILED_STATES, State
from dagschool.grading.outcome import Outcome

_IDEAS_BY_LEVEL = {
    1: ("states-alike",),
    2: ("states-alike", "join-runs", "counting-tries"),
    3: ("join-runs", "counting-tries", "short-circuit-respects-rules", "mapped-shrugs", "sensor-retries"),
}
# Under these, a task that never starts has taken that from its parents. The others also skip when all went well.
_PROPAGATING_RULES = ("all_success", "none_failed", "none_failed_min_one_success", "one_success")
_CHOICES = 5


def generate(spec: Spec) -> Question | None:
    rng = spec.rng
    pipeline = states.pipeline_for(spec._replace(level=1), rng.pick(_IDEAS_BY_LEVEL[spec.level]))
    if (spare := [pull for pull in pipeline.pulls if not pull.body]) and rng.chance(0.1 + 0.25 * spec.level):
        pipeline.pulls = spare
        contained_failure(pipeline)
    pipeline.add_failures_or_skips(1)
    if spec.level > 1 and rng.chance(0.4):
        pipeline.build.set_rule("none_failed")
    if not (played := states.play(pipeline, spec)):
        return None
    code, outcome = played
    run, symptom = outcome.runs[0], pipeline.deliver.name
    roots = _roots(run, symptom)
    distractors = [task.name for task in pipeline.in_order() if task.body and task.name not in (*roots, symptom)]
    if len(roots) != 1 or symptom in roots or not distractors:
        return None
    (root,) = roots
    others = [task.name for task in pipeline.in_order() if task.name not in (root, symptom, *distractors)]
    replay = {"tasks": [symptom]}
    choices = [
        choice(f"`{task_id}`", _feedback(outcome, task_id, root, symptom), task_id == root, replay)
        for task_id in [root, *distractors, *rng.shuffled(others)][:_CHOICES]
    ]
    prompt = paragraphs(
        f"In the DAG run for {with_weekday(pipeline.day)}, `{symptom}` never started. Which task is the root cause?",
        states.ELLIPSIS_NOTE,
    )
    check = {"kind": "choice", "choices": choices, "source": code, "scenario": pipeline.scenario}
    trail = [task_id for task_id in reversed([*run.graph.tasks]) if _roots(run, task_id) == roots]
    on_the_way = run.graph.upstream(symptom) | {symptom}
    reasons = [f"`{task_id}`: {outcome.why(0, task_id)}" for task_id in trail if task_id in on_the_way]
    return Question("root-cause", f"Why did {symptom} not run?", prompt, check, reasons)


def _roots(run: Run, task_id: str) -> set[str]:
    """Every task in which this one's failure or skip may have begun.

    The events name only the parent that the scheduler happened to see first, so this reads the final states.
    """
    task, instances = run.graph.tasks[task_id], run.instances[task_id]
    if run.states([task_id]) == {State.SUCCESS}:
        return set()
    if any(instance.try_number for instance in instances):
        return {task_id}
    if skippers := run.skipped_by.get((task_id, -1)):
        return {*skippers}
    if task.expansion and run.states(task.parents) == {State.SUCCESS}:
        return {*task.expansion.sources}  # an empty list
    if task.trigger_rule not in _PROPAGATING_RULES:
        return {task_id, *task.parents}
    alike = FAILED_STATES if run.state_of(task_id) is State.UPSTREAM_FAILED else {State.SKIPPED}
    return {root for parent in task.parents if run.states([parent]) & alike for root in _roots(run, parent)}


def _feedback(outcome: Outcome, task_id: str, root: str, symptom: str) -> str:
    run, state = outcome.runs[0], outcome.state(0, task_id)
    if task_id == root:
        how = f"`{root}` ends `{state}`" if state != "success" else f"`{root}` causes a skip"
        return f"{how}, and that spreads downstream until `{symptom}` is `{outcome.state(0, symptom)}`."
    if not outcome.ran(0, task_id):
        return f"`{task_id}` is `{state}` and never started, so it is a symptom too. {outcome.why(0, task_id)}"
    if state == "success":
        return f"`{task_id}` ends `success`, and nothing that it does stops `{symptom}`."
    if task_id not in run.graph.upstream(symptom):
        return f"`{task_id}` does end `{state}`, but it is not upstream of `{symptom}`."
    return f"`{task_id}` does end `{state}`, but that is not what makes `{symptom}` `{outcome.state(0, symptom)}`."
