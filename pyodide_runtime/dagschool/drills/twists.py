"""Each twist builds one idea into a pipeline, in several variants, of which only some are traps."""

from collections.abc import Callable
from datetime import timedelta

from dagschool.drills.pipeline import Pipeline, noun, spoken

# What a task with each rule is typically for. `{}` is the pipeline's product.
PURPOSES = {
    "all_success": "certify_{}",
    "none_failed": "refresh_views",
    "none_failed_min_one_success": "update_catalogue",
    "all_done": "drop_temp_tables",
    "one_failed": "page_on_call",
    "one_success": "preview_{}",
    "all_failed": "reuse_old_{}",
    "all_skipped": "mark_quiet_day",
    "none_skipped": "log_timings",
    "one_done": "post_progress",
    "all_done_min_one_success": "draft_{}",
}
_PROMPT_RETRY = "timedelta(seconds=1)"  # so that real Airflow is soon done with the file


def spread(pipeline: Pipeline) -> None:
    pipeline.add_troubles(1)


def branch(pipeline: Pipeline) -> None:
    dice, pull = pipeline.dice, pipeline.pulls.pop()
    choice = pipeline.splice(pull, "choose_load")
    join = pipeline.splice(choice, f"check_{noun(pull)}")
    full = pipeline.add(f"reload_{noun(pull)}", choice)
    if dice.chance(0.25):  # an optional step: the join is itself a child of the branch
        other, join.parents = join, [choice, full]
    else:
        other = pipeline.add("merge_changes", choice)
        last = pipeline.add("compact_table", other) if dice.chance(0.15 * pipeline.level) else other
        join.parents = [full, last]
    if dice.chance(0.45):
        join.set_rule(dice.pick(("none_failed", "none_failed_min_one_success", "one_success", "all_done")))
    test = pipeline.condition(choice, dice.chance(0.5))
    choice.decorator, choice.body = (
        "task.branch",
        [f"if {test}:", f'    return "{full.name}"', f'return "{other.name}"'],
    )
    pipeline.vital.append(choice)


def tidy_ending(pipeline: Pipeline) -> None:
    dice, rule = pipeline.dice, pipeline.dice.pick(("all_done", "all_done", "one_failed"))
    above = dice.pick(([pipeline.deliver], [pipeline.deliver], [pipeline.build, pipeline.deliver], [pipeline.build]))
    pipeline.add(PURPOSES[rule], *above).set_rule(rule)
    pipeline.trouble(dice.pick([step for step in pipeline.in_order()[:-1] if not step.body]), skips=False)


def odd_rule(pipeline: Pipeline) -> None:
    dice, names = pipeline.dice, [step.name for step in pipeline.steps]
    rule = dice.pick([rule for rule, name in PURPOSES.items() if rule != "all_success" and name not in names])
    watched = dice.pick((pipeline.build.parents, [dice.pick(pipeline.build.parents), pipeline.build]))
    pipeline.add(PURPOSES[rule].format(pipeline.theme.product), *watched).set_rule(rule)
    if dice.chance(0.4):
        pipeline.build.set_rule(dice.pick(("none_failed", "none_failed_min_one_success", "one_success")))
    pipeline.add_troubles(1)


def short_circuit(pipeline: Pipeline) -> None:
    dice = pipeline.dice
    gate = pipeline.splice(dice.pick((pipeline.pulls.pop(), pipeline.build)), "gate_on_changes")
    gate.decorator, gate.body = "task.short_circuit", [f"return {pipeline.condition(gate, dice.chance(0.15))}"]
    if dice.chance(0.35):
        gate.options["ignore_downstream_trigger_rules"] = "False"
    pipeline.add("mail_summary", pipeline.deliver).set_rule(dice.pick(("all_done", "none_failed", "all_skipped")))
    pipeline.vital.append(gate)


def retries(pipeline: Pipeline) -> None:
    dice, pull = pipeline.dice, pipeline.pulls.pop()
    spare = dice.between(1, 3)
    error = dice.pick(('ConnectionError("Connection reset")',) * 3 + ('AirflowFailException("Bad request")',))
    pull.options |= {"retries": str(spare), "retry_delay": _PROMPT_RETRY}
    pull.argument, pull.body = "ti", [f"if ti.try_number <= {spare + dice.pick((0, 0, 1))}:", f"    raise {error}"]
    pipeline.vital.append(pull)


def sensor(pipeline: Pipeline) -> None:
    dice, pull = pipeline.dice, pipeline.pulls.pop()
    wait = pipeline.add(f"wait_for_{noun(pull)}")
    pull.parents = [wait]
    wait.decorator, wait.argument = "task.sensor", "ti"
    wait.options = {"poke_interval": "1", "timeout": "2", "retries": "2", "retry_delay": _PROMPT_RETRY}
    if dice.chance(0.35):
        wait.options["soft_fail"] = "True"
    late = ["# The file lands just after the first try has ended.", "return ti.try_number > 1"]
    unreachable = ["if ti.try_number == 1:", '    raise ConnectionError("The bucket did not answer")', "return True"]
    wait.body = late if dice.chance(0.7) else unreachable


def mapped(pipeline: Pipeline) -> None:
    dice, theme, pull = pipeline.dice, pipeline.theme, pipeline.pulls.pop()
    parts = [] if dice.chance(0.35) else theme.parts
    pull.mapped_over = lister = pipeline.add("list_due")
    lister.body = [f"return {list(parts)}".replace("'", '"')]
    pull.parents, pull.argument = [lister], theme.part
    odd_one = dice.pick(('AirflowSkipException("No file today")',) * 2 + ('ValueError("The file is corrupt")',))
    pull.body = [f'if {theme.part} == "{dice.pick(theme.parts)}":', f"    raise {odd_one}"]
    if dice.chance(0.3):
        pipeline.build.set_rule(dice.pick(("none_failed", "none_failed_min_one_success", "all_done")))


def teardown(pipeline: Pipeline) -> None:
    dice = pipeline.dice
    work = pipeline.splice(pipeline.build, f"enrich_{pipeline.theme.product}")
    start = pipeline.add("start_cluster")
    work.parents.append(start)
    stop = pipeline.add("stop_cluster", start, work)
    stop.setup = start
    pipeline.trouble(dice.pick((start, work, work, stop, stop)), skips=False)


def cushion(pipeline: Pipeline) -> None:
    """A failure that goes no further."""
    pull = pipeline.pulls.pop()
    pipeline.splice(pull, f"use_latest_{noun(pull)}").set_rule("all_done")
    pipeline.trouble(pull, skips=False)


def clearing(pipeline: Pipeline) -> None:
    dice = pipeline.dice
    broken = dice.pick(pipeline.pulls)
    cleared = [broken.name, *(step.name for step in pipeline.steps if broken in step.parents and dice.chance(0.5))]
    pipeline.scenario |= {"fail": [broken.name], "steps": [{"suppose": {"fail": []}}, {"clear": cleared}]}
    pipeline.story = (
        f"In the run for {spoken(pipeline.day)}, `{broken.name}` failed, as its source was down. The source is back, "
        f"and you clear {' and '.join(f'`{name}`' for name in cleared)}, without the downstream option."
    )


def past(pipeline: Pipeline) -> None:
    dice, day = pipeline.dice, pipeline.day
    chained = dice.pick((pipeline.build, pipeline.deliver, *pipeline.build.parents))
    chained.options["depends_on_past"] = "True"
    broken = dice.pick([chained, *chained.parents])
    eve = day - timedelta(days=1)
    steps = [{"at": str(eve), "unpause_until": f"{day} 01:00"}, {"at": f"{eve} 12:00", "suppose": {"fail": []}}]
    pipeline.scenario = {"fail": [broken.name], "steps": steps}
    pipeline.story = (
        f"In the run for {spoken(eve)}, `{broken.name}` failed, and nobody has touched that run since. The fault is "
        f"gone by the time of the run for {spoken(day)}, which is the one to predict."
    )


def dirty_retry(pipeline: Pipeline) -> None:
    dice, pull = pipeline.dice, pipeline.pulls.pop()
    table, rows = noun(pull), dice.between(2, 4)
    check = pipeline.splice(pull, f"count_{table}")
    values = ", ".join(f"({row + 1})" for row in range(rows))
    pull.options, pull.argument = {"retries": str(dice.between(1, 3))}, "ti"
    pull.body = [
        f'SqliteHook().run("INSERT INTO {table} VALUES {values}")',
        "if ti.try_number == 1:",
        '    raise ConnectionError("Lost the source while signing out")',
    ]
    check.body = [
        f'(rows,) = SqliteHook().get_first("SELECT count(*) FROM {table}")',
        f"if rows != {rows}:",
        '    raise ValueError(f"Found {rows} rows")',
    ]
    pipeline.scenario["warehouse"] = f"CREATE TABLE {table} (id INTEGER)"
    pipeline.story = f"The table `{table}` is empty when the run for {spoken(pipeline.day)} begins."


Twist = Callable[[Pipeline], None]

# By the idea that each is about.
TWISTS: dict[str, Twist] = {
    "states-alike": spread,
    "join-runs": branch,
    "green-is-clean": tidy_ending,
    "rule-name": odd_rule,
    "short-circuit-respects-rules": short_circuit,
    "counting-tries": retries,
    "sensor-retries": sensor,
    "mapped-shrugs": mapped,
    "teardown-is-ordinary": teardown,
}
# These need more than the file: a person, an earlier run or a table. They come only when asked for by their idea.
STORIES: dict[str, Twist] = {"clear-revives": clearing, "past-unblocks": past, "retry-is-clean": dirty_retry}
