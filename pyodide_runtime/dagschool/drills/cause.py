"""Find the root cause."""

from dagschool.drills import states
from dagschool.drills.draft import Brief, Draft, choice, paragraphs
from dagschool.drills.pipeline import spoken
from dagschool.drills.twists import cushion
from dagschool.engine.run import Run
from dagschool.engine.states import BROKEN, State
from dagschool.grading.outcome import Outcome

_BACKDROPS = {
    1: ("states-alike",),
    2: ("states-alike", "join-runs", "counting-tries"),
    3: ("join-runs", "counting-tries", "short-circuit-respects-rules", "mapped-shrugs", "sensor-retries"),
}
# Under these, a task that never starts has taken that from its parents. The others also skip when all went well.
_PASS_IT_ON = ("all_success", "none_failed", "none_failed_min_one_success", "one_success")
_CHOICES = 5


def draft(brief: Brief) -> Draft | None:
    dice = brief.dice
    pipeline = states.twisted(brief._replace(level=1), dice.pick(_BACKDROPS[brief.level]))
    if (spare := [pull for pull in pipeline.pulls if not pull.body]) and dice.chance(0.1 + 0.25 * brief.level):
        pipeline.pulls = spare
        cushion(pipeline)
    pipeline.add_troubles(1)
    if brief.level > 1 and dice.chance(0.4):
        pipeline.build.set_rule("none_failed")
    if not (played := states.play(pipeline, brief)):
        return None
    code, outcome = played
    run, symptom = outcome.runs[0], pipeline.deliver.name
    roots = _roots(run, symptom)
    decoys = [step.name for step in pipeline.in_order() if step.body and step.name not in (*roots, symptom)]
    if len(roots) != 1 or symptom in roots or not decoys:
        return None
    (root,) = roots
    bystanders = [step.name for step in pipeline.in_order() if step.name not in (root, symptom, *decoys)]
    replay = {"tasks": [symptom]}
    choices = [
        choice(f"`{task_id}`", _feedback(outcome, task_id, root, symptom), task_id == root, replay)
        for task_id in [root, *decoys, *dice.shuffled(bystanders)][:_CHOICES]
    ]
    prompt = paragraphs(
        f"In the run for {spoken(pipeline.day)}, `{symptom}` never started. In which task did that begin?", states.DOTS
    )
    check = {"kind": "choice", "choices": choices, "source": code, "scenario": pipeline.scenario}
    trail = [task_id for task_id in reversed([*run.graph.tasks]) if _roots(run, task_id) == roots]
    on_the_way = run.graph.above(symptom) | {symptom}
    reasons = [f"`{task_id}`: {outcome.why(0, task_id)}" for task_id in trail if task_id in on_the_way]
    return Draft("root-cause", f"Why did {symptom} not run?", prompt, check, reasons)


def _roots(run: Run, task_id: str) -> set[str]:
    """Every task in which this one's trouble may have begun.

    The events name only the parent that the scheduler happened to see first, so this reads the final states.
    """
    task, instances = run.graph.tasks[task_id], run.instances[task_id]
    if run.states([task_id]) == {State.SUCCESS}:
        return set()
    if any(instance.try_number for instance in instances):
        return {task_id}
    if skippers := run.skippers.get((task_id, -1)):
        return {*skippers}
    if task.expansion and run.states(task.parents) == {State.SUCCESS}:
        return {*task.expansion.sources}  # an empty list
    if task.trigger_rule not in _PASS_IT_ON:
        return {task_id, *task.parents}
    alike = BROKEN if run.state_of(task_id) is State.UPSTREAM_FAILED else {State.SKIPPED}
    return {root for parent in task.parents if run.states([parent]) & alike for root in _roots(run, parent)}


def _feedback(outcome: Outcome, task_id: str, root: str, symptom: str) -> str:
    run, state = outcome.runs[0], outcome.state(0, task_id)
    if task_id == root:
        how = f"`{root}` ends `{state}`" if state != "success" else f"What `{root}` does leaves a task `skipped`"
        return f"{how}, and from there the arrows carry it down until `{symptom}` is `{outcome.state(0, symptom)}`."
    if not outcome.ran(0, task_id):
        return f"`{task_id}` is `{state}` and never started, so it is a symptom too. {outcome.why(0, task_id)}"
    if state == "success":
        return f"`{task_id}` ends `success`, and nothing that it does stops `{symptom}`."
    if task_id not in run.graph.above(symptom):
        return f"`{task_id}` does end `{state}`, but no arrows lead from it to `{symptom}`."
    return f"`{task_id}` does end `{state}`, but that is not what makes `{symptom}` `{outcome.state(0, symptom)}`."
