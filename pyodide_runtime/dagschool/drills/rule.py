"""Pick the rule: which lets a task run in just the cases where it should?"""

from typing import NamedTuple

from dagschool.drills import source
from dagschool.drills.features import TASK_NAME_BY_RULE
from dagschool.drills.pipeline import Pipeline, TaskCode, noun
from dagschool.drills.question import Question, Spec, bullets, choice, paragraphs, play_if_certain
from dagschool.drills.seeded_random import SeededRandom
from dagschool.engine.rules import RUN, decide
from dagschool.engine.states import State
from dagschool.grading import wording
from dagschool.grading.verdict import Json

_OFFERED = {1: 5, 2: 8, 3: len(TASK_NAME_BY_RULE)}  # `TASK_NAME_BY_RULE` has the everyday rules first
_MAX_CASES = 4
_BLANK = "???"
_NEUTRAL_NAMES = ("post_status", "notify_team", "update_catalogue", "call_webhook")  # names for the task
_JOIN_RULES = ("none_failed", "none_failed_min_one_success", "all_done", "one_failed", "one_success")

Results = tuple[str | None, ...]
_ALL_SUCCEED: Results = (None,)
_SOME_FAIL_OR_SKIP: list[Results] = [("fail",), ("skip",), ("fail", "skip"), *[("fail", None), ("skip", None)] * 3]


class Case(NamedTuple):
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
        return f"When {self.words}, its upstream tasks are {states}."


def generate(spec: Spec) -> Question | None:
    rng, pipeline = spec.rng, Pipeline(spec.rng, spec.level)
    offered = list(TASK_NAME_BY_RULE)[: _OFFERED[spec.level]]
    meant = spec.pick_once(offered)
    branch, paths = _lay_out(pipeline, branched=spec.level > 1 and meant in _JOIN_RULES and rng.chance(0.6))
    name = TASK_NAME_BY_RULE[meant] if spec.level == 1 else rng.pick(_NEUTRAL_NAMES)
    target = pipeline.add(name.format(pipeline.theme.product), *(path[-1] for path in paths))
    target.set_rule(_BLANK)
    code = source.write(pipeline, spec.seed)

    cases: list[Case] = []
    fitting = offered
    for results in [_ALL_SUCCEED, *rng.shuffled(_SOME_FAIL_OR_SKIP)]:
        words, scenario = _random_case(rng, branch, paths, results)
        if any(case.words == words for case in cases):
            continue
        if not (outcome := play_if_certain(code.replace(_BLANK, "all_done"), scenario)):
            return None
        case = Case(words, scenario, [outcome.runs[0].state_of(task.name) for task in target.parents])
        left = [rule for rule in fitting if case.runs(rule) == case.runs(meant)]
        if left != fitting or len(fitting) == 1 or not cases:
            cases, fitting = [*cases, case], left
        if len(cases) >= (3 if len(fitting) == 1 else _MAX_CASES):
            break
    if len(cases) < 3 or len(fitting) > 2 or not any(case.runs(meant) for case in cases):
        return None

    def must(case: Case) -> str:
        return "must run" if case.runs(meant) else "must not run"

    def option(rule: str) -> Json:
        case = next((case for case in cases if case.runs(rule) != case.runs(meant)), None)
        feedback = "It does what is asked in each of these cases."
        if case:
            does = "does" if case.runs(rule) else "does not"
            feedback = f"{case.seen} It {must(case)}, but under this rule it {does}."
        replay = {"source": code.replace(_BLANK, rule), "scenario": (case or cases[0]).scenario}
        return choice(f"`{rule}`", feedback, not case, replay | {"tasks": [target.name]})

    prompt = (
        paragraphs(f"Which trigger rule suits `{target.name}`? Tasks succeed unless a line says otherwise.")
        + bullets(f"When {case.words}, it {must(case)}." for case in cases)
        + paragraphs("If more than one rule does all that, any of them is right.")
    )
    picture = {"source": code.replace(_BLANK, "all_success"), "scenario": {"what_if": True}}
    check = {"kind": "choice", "choices": [*map(option, offered)], "any": True, "source": code, "graph": picture}
    reasons = [f"{case.seen} It {must(case)}." for case in cases]
    return Question("choosing-a-rule", f"A trigger rule for {target.name}", prompt, check, reasons)


def _lay_out(pipeline: Pipeline, branched: bool) -> tuple[TaskCode | None, list[list[TaskCode]]]:
    """Paths of tasks that do not meet: one for each source, or for each path of a branch."""
    rng, level = pipeline.rng, pipeline.level
    branch = None
    if branched:
        pull = pipeline.pull()
        branch = pipeline.add("choose_load", pull)
        heads = full, usual = [pipeline.add(name, branch) for name in (f"reload_{noun(pull)}", "merge_changes")]
        branch.decorator, branch.argument = "task.branch", "logical_date"
        branch.body = ["if logical_date.day == 1:", f'    return "{full.name}"', f'return "{usual.name}"']
    else:
        heads = [pipeline.pull() for _ in range(3 if rng.chance(0.2 * level) else 2)]
    return branch, [[head, pipeline.cleaned(head)] if rng.chance(0.25 * level) else [head] for head in heads]


def _random_case(
    rng: SeededRandom, branch: TaskCode | None, paths: list[list[TaskCode]], results: Results
) -> tuple[str, Json]:
    """Each path that gets its turn meets one of the results."""
    facts = []
    scenario: Json = {"what_if": True, "fail": [], "skip": []}
    if branch and None not in results and rng.chance(0.4):
        paths = [branch.parents]
    elif branch:
        paths = [path := rng.pick(paths)]
        scenario["choose"] = {branch.name: [path[0].name]}
        facts.append(f"`{branch.name}` picks `{path[0].name}`")
    for path in paths:
        if result := rng.pick(results):
            scenario[result].append(rng.pick(path).name)
    for result in ("fail", "skip"):
        if task_ids := scenario[result]:
            facts.append(f"{wording.code(task_ids)} {result}{'s' if len(task_ids) == 1 else ''}")
    return ", and ".join(facts) or "every upstream task succeeds", scenario
