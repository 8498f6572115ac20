"""Read a short DAG, and say what a task prints: XCom, templates, top-level code and task groups.

Each variant offers what people expect it to print. Running it decides which of those is right.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from dagschool.drills import source
from dagschool.drills.pipeline import FIRST_DAY
from dagschool.drills.question import Question, Spec, choice, paragraphs
from dagschool.drills.source import task_lines
from dagschool.drills.themes import THEMES
from dagschool.grading.outcome import play
from dagschool.grading.verdict import Json

# What the kind draws from. Listed apart from `_VARIANTS`, so that a new idea changes no released drill.
_MIX = ("xcom-values", "templates", "top-level-code", "ids-in-groups")


class _Variant(NamedTuple):
    blocks: list[list[str]]  # the DAG's body, in which `show` prints one line
    options: list[object]
    why: str
    constants: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()


def generate(spec: Spec) -> Question:
    idea, theme = spec.idea or spec.pick_once(list(_MIX)), spec.rng.pick(THEMES)
    day = str(FIRST_DAY + timedelta(days=spec.rng.between(4, 170)))
    variant = _VARIANTS[idea](spec, spec.rng.pick(theme.sources), day)
    code = source.dag_file(theme.dag_id, list(variant.settings), variant.blocks, list(variant.constants))
    scenario: Json = {"logical_date": day}
    outcome = play(code, scenario)
    (task_id,) = (each for each in outcome.runs[0].graph.tasks if each.endswith("show"))
    printed = outcome.printed(0, task_id).strip()
    feedback = {
        each: variant.why if each == printed else f"It prints `{printed}`, not `{each}`."
        for each in map(str, variant.options)
    }
    choices = [choice(f"`{each}`", said, each == printed, {"tasks": [task_id]}) for each, said in feedback.items()]
    prompt = paragraphs(f"You trigger a DAG run for {day}. What does `show` print?")
    # The graph would give away the ids of the tasks in a group.
    check = {"kind": "choice", "choices": choices, "source": code, "scenario": scenario, "graph": None}
    return Question(idea, f"A log of {theme.dag_id}", prompt, check, [variant.why])


def _numbers(spec: Spec, count: int) -> list[int]:
    return spec.rng.shuffled(range(11, 99))[:count]


def _xcom(spec: Spec, table: str, day: str) -> _Variant:
    rng, count = spec.rng, f"count_{table}"
    first, second, third = _numbers(spec, 3)
    if spec.level > 1 and rng.chance(0.4):
        key, wanted = rng.pick(("7", '"7"')), rng.pick(("7", '"7"'))
        blocks = [
            task_lines(f"{count}()", f"return {{{key}: {first}, 8: {second}}}"),
            task_lines("show(by_store)", f"print(by_store.get({wanted}, 0))"),
            [f"show({count}())"],
        ]
        return _Variant(blocks, [first, 0, None], "An XCom is stored as JSON, in which every key is a string.")

    body, options, late = [f'ti.xcom_push(key="bad", value={first})'], "", ""
    if spec.level > 2:
        raises = '    raise ConnectionError("Connection reset")'
        pushed = [f'    ti.xcom_push(key="bad", value={third})', raises]
        body = ["if ti.try_number == 1:", *pushed, *body * rng.chance(0.5)]
        options, late = "retries=1, retry_delay=timedelta(seconds=1)", " A retry deletes the XComs of the try before."
    named = f'task_ids="{count}"'
    arguments, why = rng.pick(
        (
            (named, "With no key, `xcom_pull` gives the task's return value."),
            *[(f'{named}, key="bad"', f"The task id and the key name one XCom.{late}")] * spec.level,
            ('key="bad"', "With no `task_ids`, Airflow 3 looks only at the task that pulls."),
        )
    )
    blocks = [
        task_lines(f"{count}(ti)", *body, f"return {second}", options=options),
        task_lines("show(ti)", f"print(ti.xcom_pull({arguments}))"),
        [f"{count}() >> show()"],
    ]
    return _Variant(blocks, [first, second, None, *[third] * (spec.level > 2)], why)


def _template(spec: Spec, table: str, day: str) -> _Variant:
    rng = spec.rng
    if spec.level > 1 and rng.chance(0.5):
        number, native = rng.between(2, 9), spec.level > 2 and rng.chance(0.5)
        template, converts = "{{ params.days }}", rng.chance(0.35)
        blocks = [
            task_lines("show(days)", f"print({'int(days)' if converts else 'days'} * 2)"),
            [f'show("{template}")'],
        ]
        why = (
            "With `render_template_as_native_obj=True`, a template keeps the type of its value."
            if native
            else "A template gives a string, even for a number, until you convert it."
        )
        settings = (f'params={{"days": {number}}}', *["render_template_as_native_obj=True"] * native)
        return _Variant(blocks, [number * 2, str(number) * 2, template * 2], why, settings=settings)

    path = f"{table}/{{{{ ds }}}}.csv"
    ways = [
        ("path", "path", f'"{path}"', "The arguments of a `@task` function are rendered before it runs."),
        ("", f'"{path}"', "", "Airflow does not render the strings in a function's body."),
        ("ds", f'f"{table}/{{ds}}.csv"', "", "`ds` comes from the context, and Python puts it in the f-string."),
        (
            "path",
            "path",
            f'f"{path}"',
            "An f-string turns `{{` into `{` as the file is parsed, so no template is left.",
        ),
    ]
    parameter, shown, argument, why = rng.pick(ways[: 2 + spec.level])
    blocks = [task_lines(f"show({parameter})", f"print({shown})"), [f"show({argument})"]]
    return _Variant(blocks, [f"{table}/{day}.csv", path, f"{table}/{{ ds }}.csv"], why)


def _top_level(spec: Spec, table: str, day: str) -> _Variant:
    rng, (first, second) = spec.rng, _numbers(spec, 2)
    if spec.level > 1 and rng.chance(0.6):
        stored = rng.chance(0.5)
        change = [f'Variable.set("limit", "{second}")'] if stored else ["global LIMIT", f"LIMIT = {second}"]
        blocks = [
            task_lines(f"load_{table}()", *change),
            task_lines("show()", 'print(Variable.get("limit", default=LIMIT))'),
            [f"load_{table}() >> show()"],
        ]
        why = (
            "An Airflow Variable is stored in the metadata database, so every later task sees it."
            if stored
            else "`show` parses the file in its own process, so the top-level line sets `LIMIT` again."
        )
        return _Variant(blocks, [first, second, None], why, (f"LIMIT = {first}",))

    passed = rng.chance(0.4)
    wiring = [f"show(load_{table}())" if passed else f"load_{table}() >> show()"]
    blocks = [
        task_lines(f"load_{table}()", f"COUNTS.append({second})", "return COUNTS"),
        task_lines("show(counts)", "print(sum(counts))") if passed else task_lines("show()", "print(sum(COUNTS))"),
        wiring,
    ]
    why = (
        "The list was changed in the first task's own process, and reached `show` as an XCom."
        if passed
        else "`show` parses the file in its own process, so its list is a new one."
    )
    return _Variant(blocks, [first, second, first + second], why, (f"COUNTS = [{first}]",))


def _groups(spec: Spec, table: str, day: str) -> _Variant:
    rng = spec.rng
    groups = ["load", table] if spec.level > 2 or (spec.level > 1 and rng.chance(0.5)) else [table]
    prefixing = [group for group in groups if rng.chance(0.6)]
    heads = [
        f'{"    " * depth}with TaskGroup("{group}"{"" if group in prefixing else ", prefix_group_id=False"}):'
        for depth, group in enumerate(groups)
    ]
    indent, prefix = "    " * len(groups), "".join(f"{group}." for group in prefixing)
    why = "Each group puts its id before the ids of its tasks, unless it has `prefix_group_id=False`."
    if rng.chance(0.5):
        blocks = [task_lines("show(ti)", "print(ti.task_id)"), [*heads, f"{indent}show()"]]
        others = ["load.show", f"load.{table}.show"] if len(groups) > 1 else [f"{table}_show"]
        return _Variant(blocks, ["show", f"{table}.show", *others], why)

    outside, inside = _numbers(spec, 2)
    wanted = rng.pick(("count", f"{prefix}count", f"{'.'.join(groups)}.count"))
    blocks = [
        task_lines("count(rows)", "return rows"),
        task_lines("show(ti)", f'print(ti.xcom_pull(task_ids="{wanted}"))'),
        [f"first = count({outside})", *heads, f"{indent}first >> count({inside}) >> show()"],
    ]
    second = f"{prefix}count" if prefix else "count__1"
    return _Variant(blocks, [outside, inside, None], f"The two counts have the ids `count` and `{second}`. {why}")


_VARIANTS: dict[str, Callable[[Spec, str, str], _Variant]] = {
    "xcom-values": _xcom,
    "templates": _template,
    "top-level-code": _top_level,
    "ids-in-groups": _groups,
}
