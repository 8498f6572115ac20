"""Predict the states."""

from dagschool.drills import source
from dagschool.drills.draft import Brief, Draft, paragraphs, play_if_certain
from dagschool.drills.ideas import IDEAS, at_level
from dagschool.drills.pipeline import Pipeline, spoken
from dagschool.drills.twists import STORIES, TWISTS
from dagschool.grading.outcome import Outcome
from dagschool.grading.state_beliefs import MODELS, Case, belief_about_run

DOTS = "A body of `...` stands for work that succeeds."
_MAPPED = "A mapped task counts as `failed` if any instance fails, and otherwise as `success` if any succeeds."
_MOST_TASKS = {1: 10, 2: 11, 3: 13}
_HOLD_IN_EVERY_VARIANT = ("counting-tries", "retry-is-clean")


def draft(brief: Brief) -> Draft | None:
    worthy = [idea for idea in TWISTS if IDEAS[idea].level >= brief.level - 1]
    idea = brief.idea or brief.pick_once(at_level(worthy, brief.level))
    pipeline = twisted(brief, idea)
    if idea in TWISTS and brief.dice.chance(0.2 * brief.level + 0.1):
        pipeline.add_troubles(1)
    if not (played := play(pipeline, brief)):
        return None
    code, outcome = played
    last = len(outcome.runs) - 1
    states = {step.name: outcome.state(last, step.name) for step in pipeline.in_order()}
    tested = _is_tested(idea, outcome, pipeline)
    if len({*states.values()}) < 2 or (brief.idea and not tested):
        return None
    prompt = paragraphs(
        f"{pipeline.story or f'This is the run for {spoken(pipeline.day)}.'} How does each task end, and the run?",
        DOTS + (f" {_MAPPED}" if any(step.mapped_over for step in pipeline.steps) else ""),
    )
    reasons = [
        f"`{task_id}`: {outcome.why(last, task_id) if state != 'success' else outcome.why_it_started(last, task_id)}"
        for task_id, state in states.items()
        if state not in ("success", "none") or outcome.runs[last].graph.tasks[task_id].trigger_rule != "all_success"
    ]
    check = {"kind": "states", "source": code, "scenario": pipeline.scenario}
    title = f"A night of {pipeline.theme.dag_id}"
    return Draft(
        idea if tested else "states-alike", title, prompt, check, [*reasons, outcome.view["runs"][last]["why"]]
    )


def twisted(brief: Brief, idea: str) -> Pipeline:
    """A pipeline built around the idea, and above the first level perhaps a second one."""
    pipeline = Pipeline(brief.dice, brief.level)
    pipeline.lay_out()
    (TWISTS | STORIES)[idea](pipeline)
    if idea in TWISTS and brief.dice.chance(0.5 * (brief.level - 1)):
        TWISTS[brief.dice.pick([other for other in at_level(list(TWISTS), 2) if other not in (idea, "states-alike")])](
            pipeline
        )
    return pipeline


def play(pipeline: Pipeline, brief: Brief) -> tuple[str, Outcome] | None:
    """Its file and what comes of it, unless it is too large, can race, or never gets as far as its twist."""
    names = [step.name for step in pipeline.steps]
    if len(names) > _MOST_TASKS[brief.level] or len({*names}) < len(names):
        return None
    code = source.write(pipeline, brief.seed)
    outcome = play_if_certain(code, pipeline.scenario)
    return (code, outcome) if outcome and all(outcome.ran(0, step.name) for step in pipeline.vital) else None


def _is_tested(idea: str, outcome: Outcome, pipeline: Pipeline) -> bool:
    """Whether someone who has the idea wrong would get this run wrong."""
    run = outcome.runs[-1]
    if idea in _HOLD_IN_EVERY_VARIANT:
        return True
    if belief_about_run(run, "success" if run.state == "failed" else "failed") == idea:
        return True
    cases = [Case(run, task, pipeline.scenario) for task in run.graph.tasks.values()]
    return idea in MODELS and any(MODELS[idea](case) - {case.state} for case in cases)
