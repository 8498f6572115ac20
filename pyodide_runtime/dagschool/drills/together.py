"""Follow the link from one DAG to another: an asset, a sensor or a trigger.

One DAG's work is over before the other looks at it, so no answer depends on finishing order.
"""

from collections.abc import Callable
from datetime import timedelta

from dagschool.drills import source
from dagschool.drills.pipeline import FIRST_DAY
from dagschool.drills.question import Question, Spec, bullets, paragraphs
from dagschool.drills.themes import THEMES
from dagschool.grading.outcome import Outcome, play
from dagschool.grading.verdict import Json

# What the kind draws from. Listed apart from `_GENERATORS`, so that a new idea changes no released drill.
_MIX = ("asset-events", "waiting-for-a-dag", "triggering-a-dag")
_RAISES = {
    "fail": 'raise ConnectionError("The server did not answer")',
    "skip": 'raise AirflowSkipException("Nothing to do")',
}
_CONDITIONS = {
    1: ("[{a}]",),
    2: ("[{a}, {b}]", "{a} & {b}", "{a} | {b}"),
    3: ("[{a}, {b}]", "{a} | {b}", "({a} & {b}) | {c}", "{a} & ({b} | {c})"),
}


def generate(spec: Spec) -> Question | None:
    return _GENERATORS[spec.idea or spec.pick_once(list(_MIX))](spec)


def _task(name: str, ending: str = "", options: str = "") -> list[str]:
    return source.task_lines(f"{name}()", *([_RAISES[ending]] if ending else []), options=options)


def _assets(spec: Spec) -> Question | None:
    rng, theme = spec.rng, spec.rng.pick(THEMES)
    names, consumer = rng.shuffled(theme.sources), f"build_{theme.product}"
    schedule = rng.pick(_CONDITIONS[spec.level]).format(a=names[0], b=names[1], c=names[2])
    assets = [name for name in names if name in schedule]
    loads = [(rng.pick(assets), str(FIRST_DAY + timedelta(days=day))) for day in range(rng.between(4, 5 + spec.level))]
    faults = {load: rng.pick(("save fail", "save skip", "archive fail")) for load in loads if rng.chance(0.45)}
    dags = [_producer(name, {day: each for (asset, day), each in faults.items() if asset == name}) for name in assets]
    dags.append(source.dag_block(consumer, [f"schedule={schedule}"], [_task("build"), ["build()"]]))
    code = source.file_of(dags, [f'{name} = Asset("{name}")' for name in assets])

    story: list[tuple[str, Json]] = [
        (f"`load_{asset}` runs for {day}.", {"dag": f"load_{asset}", "trigger": day}) for asset, day in loads
    ]
    if spec.level > 1 and rng.chance(0.5):
        asset, day = rng.pick(loads)
        clear = {"dag": f"load_{asset}", "clear": ["save"], "run": day}
        story.append((f"You clear `save` in the run of `load_{asset}` for {day}.", clear))
    if spec.level > 2 and rng.chance(0.6):
        place = rng.between(1, len(story) - 2)
        story.insert(place + 1, (f"You unpause `{consumer}`.", {"dag": consumer, "paused": False}))
        story.insert(place, (f"You pause `{consumer}`.", {"dag": consumer, "paused": True}))
    steps = [step for _, step in story]
    outcomes = [play(code, {"dag": consumer, "steps": steps[: done + 1]}) for done in range(len(steps))]
    if len(outcomes[-1].runs) in (0, len(loads)):
        return None
    prompt = (
        paragraphs("All the DAGs are unpaused. These things happen in order, each once every run has ended.")
        + bullets(words for words, _ in story)
        + paragraphs(f"How many DAG runs does `{consumer}` get?")
    )
    check = {"kind": "dates", "source": code, "scenario": {"dag": consumer, "steps": steps}, "ask": ["count"]}
    reasons = [
        f"{words} {_event(outcome, step)}Runs so far: {len(outcome.runs)}."
        for (words, step), outcome in zip(story, outcomes, strict=True)
    ]
    return Question("asset-events", f"The runs of {consumer}", prompt, check, reasons)


def _producer(asset: str, faults: dict[str, str]) -> str:
    """`faults` gives a task and its ending, by day."""

    def definition(name: str, options: str = "") -> list[str]:
        endings = {day: fault.split()[1] for day, fault in faults.items() if fault.startswith(name)}
        body = [line for day, each in endings.items() for line in (f'if ds == "{day}":', f"    {_RAISES[each]}")]
        return source.task_lines(f"{name}(ds)" if body else f"{name}()", *body, options=options)

    blocks = [definition("save", f"outlets=[{asset}]"), definition("archive"), ["save() >> archive()"]]
    return source.dag_block(f"load_{asset}", [], blocks)


def _event(outcome: Outcome, step: Json) -> str:
    if "paused" in step:
        return ""
    producer = outcome.of_dag(step["dag"])
    (run,) = producer.find_runs(step.get("trigger") or step["run"])
    state = producer.state(run, "save")
    return f"`save` ends `{state}`, which emits {'an' if state == 'success' else 'no'} event. "


def _sensor(spec: Spec) -> Question:
    rng, theme = spec.rng, spec.rng.pick(THEMES)
    producer, consumer = f"load_{rng.pick(theme.sources)}", f"build_{theme.product}"
    hour, gap = rng.between(3, 6), rng.pick((0, 1, 2, 3))
    delta = rng.pick((gap, gap, gap, gap, 0, -gap))
    faulty, ending = rng.pick(("pull", "save", "archive")), rng.pick(("", "fail", "skip")) if spec.level > 1 else ""
    target = rng.pick(("save", "save", "")) if spec.level > 2 else "save"
    arguments = ['task_id="wait"', f'external_dag_id="{producer}"']
    arguments += [f'external_task_id="{target}"'] * bool(target)
    arguments += [f"execution_delta=timedelta(hours={delta})"] * bool(delta)
    if spec.level > 1 and target:
        options = ('skipped_states=["skipped"]', 'allowed_states=["success", "skipped"]', 'failed_states=["failed"]')
        arguments.append(rng.pick(options))
    arguments += ["soft_fail=True"] * rng.chance(0.3)
    arguments += ["poke_interval=timedelta(minutes=20)", "timeout=timedelta(hours=1)"]
    tasks = [_task(name, ending * (name == faulty)) for name in ("pull", "save", "archive")]
    dags = [
        source.dag_block(
            producer, [f'schedule="0 {hour} * * *"', source.START_DATE], [*tasks, ["pull() >> save() >> archive()"]]
        ),
        source.dag_block(
            consumer,
            [f'schedule="0 {hour + gap} * * *"', source.START_DATE],
            [source.call_lines("wait = ExternalTaskSensor", arguments), *_after("wait", "build", spec)],
        ),
    ]
    outcome = play(code := source.file_of(dags, []), {"dag": consumer})
    other = outcome.of_dag(producer)
    found = f"`{target}` ends `{other.state(0, target)}`" if target else f"that run ends `{other.run_state(0)}`"
    reason = (
        f"The sensor looks for the logical date {hour + gap - delta:02}:00, and the run of `{producer}` is for "
        f"{hour:02}:00. " + (f"They match, and {found}." if delta == gap else "So it finds no run.")
    )
    return _states("waiting-for-a-dag", "Both DAGs get their first scheduled run.", code, outcome, [], reason)


def _trigger(spec: Spec) -> Question:
    rng, theme = spec.rng, spec.rng.pick(THEMES)
    parent, child = theme.dag_id, f"send_{theme.product}"
    waits, paused = rng.chance(0.65), spec.level > 2 and rng.chance(0.35)
    arguments = ['task_id="start"', f'trigger_dag_id="{child}"', *["wait_for_completion=True"] * waits]
    # A task that waited for a paused DAG would never end.
    arguments += ["fail_when_dag_is_paused=True"] * (spec.level > 2 and ((paused and waits) or rng.chance(0.3)))
    rule = 'trigger_rule="all_done"' * (spec.level > 1 and rng.chance(0.3))
    tasks = [_task("send", rng.pick(("fail", "fail", "fail", "skip"))), _task("clean_up", options=rule)]
    start = source.call_lines("start = TriggerDagRunOperator", arguments)
    dags = [
        source.dag_block(parent, [], [start, *_after("start", "record", spec)]),
        source.dag_block(child, [], [*tasks, ["send() >> clean_up()"]]),
    ]
    steps: list[Json] = [*[{"dag": child, "paused": True}] * paused, {"dag": parent, "trigger": str(FIRST_DAY)}]
    outcome = play(code := source.file_of(dags, []), {"dag": parent, "steps": steps})
    other = outcome.of_dag(child)
    reason = f"`{child}` gets no run."
    if other.runs:
        does = "waits" if waits else "does not wait"
        reason = f"The run of `{child}` {'stays' if paused else 'ends'} `{other.run_state(0)}`. `start` {does} for it."
    words = f"You trigger `{parent}`. `{child}` is {'paused' if paused else 'unpaused'}."
    return _states("triggering-a-dag", words, code, outcome, steps, reason)


def _after(link: str, name: str, spec: Spec) -> list[list[str]]:
    """Two tasks downstream of the one that links the DAGs."""
    rule = 'trigger_rule="none_failed"' * (spec.level > 1 and spec.rng.chance(0.3))
    alert = _task("alert", options='trigger_rule="one_failed"')
    return [_task(name, options=rule), alert, [f"{link} >> [{name}(), alert()]"]]


def _states(idea: str, words: str, code: str, outcome: Outcome, steps: list[Json], reason: str) -> Question:
    dag_id = outcome.dag_id
    question = f"{words} How does each task of `{dag_id}` end, and its DAG run?"
    prompt = paragraphs(question, "A task whose body is `...` succeeds if it runs.")
    check = {"kind": "states", "source": code, "scenario": {"dag": dag_id, "steps": steps}}
    reasons = [reason, *(f"`{task_id}`: {outcome.why(0, task_id)}" for task_id in outcome.runs[0].graph.tasks)]
    return Question(idea, f"The states of {dag_id}", prompt, check, reasons, run_state=outcome.run_state(0))


_GENERATORS: dict[str, Callable[[Spec], Question | None]] = {
    "asset-events": _assets,
    "waiting-for-a-dag": _sensor,
    "triggering-a-dag": _trigger,
}
