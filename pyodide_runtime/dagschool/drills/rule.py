"""Pick the rule: which lets a task run on just the nights that it should?"""

from typing import NamedTuple

from dagschool.drills import source
from dagschool.drills.dice import Dice
from dagschool.drills.draft import Brief, Draft, bullets, choice, paragraphs, play_if_certain
from dagschool.drills.pipeline import Pipeline, Step, noun
from dagschool.drills.twists import PURPOSES
from dagschool.engine.rules import RUN, decide
from dagschool.engine.states import State
from dagschool.grading import wording
from dagschool.grading.verdict import Json

_OFFERED = {1: 5, 2: 8, 3: len(PURPOSES)}  # `PURPOSES` has the everyday rules first
_MOST_NIGHTS = 4
_BLANK = "???"
_TELLING_NOTHING = ("post_status", "notify_team", "update_catalogue", "call_webhook")  # names for the task
_SUIT_A_JOIN = ("none_failed", "none_failed_min_one_success", "all_done", "one_failed", "one_success")

Fates = tuple[str | None, ...]
_CALM: Fates = (None,)
_EVENTFUL: list[Fates] = [("fail",), ("skip",), ("fail", "skip"), *[("fail", None), ("skip", None)] * 3]


class Night(NamedTuple):
    words: str
    scenario: Json
    parents: list[State]

    def runs(self, rule: str) -> bool:
        """Finishing order may change how a task is stopped, but never whether it is."""
        clause = decide(rule, frozenset(self.parents))
        return clause is not None and clause.verdict is RUN

    @property
    def seen(self) -> str:
        states = wording.code(self.parents)
        return f"When {self.words}, its parents are {states}."


def draft(brief: Brief) -> Draft | None:
    dice, pipeline = brief.dice, Pipeline(brief.dice, brief.level)
    offered = list(PURPOSES)[: _OFFERED[brief.level]]
    meant = brief.pick_once(offered)
    branch, lanes = _lay_out(pipeline, branched=brief.level > 1 and meant in _SUIT_A_JOIN and dice.chance(0.6))
    name = PURPOSES[meant] if brief.level == 1 else dice.pick(_TELLING_NOTHING)
    target = pipeline.add(name.format(pipeline.theme.product), *(lane[-1] for lane in lanes))
    target.set_rule(_BLANK)
    code = source.write(pipeline, brief.seed)

    nights: list[Night] = []
    fitting = offered
    for fates in [_CALM, *dice.shuffled(_EVENTFUL)]:
        words, scenario = _draw_night(dice, branch, lanes, fates)
        if any(night.words == words for night in nights):
            continue
        if not (outcome := play_if_certain(code.replace(_BLANK, "all_done"), scenario)):
            return None
        night = Night(words, scenario, [outcome.runs[0].state_of(step.name) for step in target.parents])
        left = [rule for rule in fitting if night.runs(rule) == night.runs(meant)]
        if left != fitting or len(fitting) == 1 or not nights:
            nights, fitting = [*nights, night], left
        if len(nights) >= (3 if len(fitting) == 1 else _MOST_NIGHTS):
            break
    if len(nights) < 3 or len(fitting) > 2 or not any(night.runs(meant) for night in nights):
        return None

    def must(night: Night) -> str:
        return "must run" if night.runs(meant) else "must not run"

    def option(rule: str) -> Json:
        night = next((night for night in nights if night.runs(rule) != night.runs(meant)), None)
        feedback = "It does what is asked on each of these nights."
        if night:
            does = "does" if night.runs(rule) else "does not"
            feedback = f"{night.seen} It {must(night)}, but under this rule it {does}."
        replay = {"source": code.replace(_BLANK, rule), "scenario": (night or nights[0]).scenario}
        return choice(f"`{rule}`", feedback, not night, replay | {"tasks": [target.name]})

    prompt = (
        paragraphs(f"Which trigger rule suits `{target.name}`? Tasks succeed unless a line says otherwise.")
        + bullets(f"When {night.words}, it {must(night)}." for night in nights)
        + paragraphs("If more than one rule does all that, any of them is right.")
    )
    picture = {"source": code.replace(_BLANK, "all_success"), "scenario": {"what_if": True}}
    check = {"kind": "choice", "choices": [*map(option, offered)], "any": True, "source": code, "graph": picture}
    reasons = [f"{night.seen} It {must(night)}." for night in nights]
    return Draft("choosing-a-rule", f"A rule for {target.name}", prompt, check, reasons)


def _lay_out(pipeline: Pipeline, branched: bool) -> tuple[Step | None, list[list[Step]]]:
    """Lanes of tasks that do not meet: one for each source, or for each path of a branch."""
    dice, level = pipeline.dice, pipeline.level
    branch = None
    if branched:
        pull = pipeline.pull()
        branch = pipeline.add("choose_load", pull)
        heads = full, usual = [pipeline.add(name, branch) for name in (f"reload_{noun(pull)}", "merge_changes")]
        branch.decorator, branch.argument = "task.branch", "logical_date"
        branch.body = ["if logical_date.day == 1:", f'    return "{full.name}"', f'return "{usual.name}"']
    else:
        heads = [pipeline.pull() for _ in range(3 if dice.chance(0.2 * level) else 2)]
    return branch, [[head, pipeline.cleaned(head)] if dice.chance(0.25 * level) else [head] for head in heads]


def _draw_night(dice: Dice, branch: Step | None, lanes: list[list[Step]], fates: Fates) -> tuple[str, Json]:
    """Each lane that gets its turn meets one of the fates."""
    facts = []
    scenario: Json = {"what_if": True, "fail": [], "skip": []}
    if branch and None not in fates and dice.chance(0.4):
        lanes = [branch.parents]
    elif branch:
        lanes = [lane := dice.pick(lanes)]
        scenario["choose"] = {branch.name: [lane[0].name]}
        facts.append(f"`{branch.name}` picks `{lane[0].name}`")
    for lane in lanes:
        if fate := dice.pick(fates):
            scenario[fate].append(dice.pick(lane).name)
    for fate in ("fail", "skip"):
        if task_ids := scenario[fate]:
            facts.append(f"{wording.code(task_ids)} {fate}{'s' if len(task_ids) == 1 else ''}")
    return ", and ".join(facts) or "every task above it succeeds", scenario
