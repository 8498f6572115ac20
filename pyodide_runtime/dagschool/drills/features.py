"""Each feature adds one idea to a pipeline, in several variants, of which only some are traps."""

from collections.abc import Callable
from datetime import timedelta

from dagschool.drills.pipeline import Pipeline, noun, with_weekday

# What a task with each rule is typically for. `{}` is the pipeline's product.
TASK_NAME_BY_RULE = {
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
_SHORT_DELAY = "timedelta(seconds=1)"  # so that real Airflow is soon done with the file


def failure_or_skip(pipeline: Pipeline) -> None:
    pipeline.add_failures_or_skips(1)


def branch(pipeline: Pipeline) -> None:
    rng, pull = pipeline.rng, pipeline.pulls.pop()
    choice = pipeline.insert_after(pull, "choose_load")
    join = pipeline.insert_after(choice, f"check_{noun(pull)}")
    full = pipeline.add(f"reload_{noun(pull)}", choice)
    if rng.chance(0.25):  # an optional task: the join is itself a child of the branch
        other, join.parents = join, [choice, full]
    else:
        other = pipeline.add("merge_changes", choice)
        last = pipeline.add("compact_table", other) if rng.chance(0.15 * pipeline.level) else other
        join.parents = [full, last]
    if rng.chance(0.45):
        join.set_rule(rng.pick(("none_failed", "none_failed_min_one_success", "one_success", "all_done")))
    test = pipeline.condition(choice, rng.chance(0.5))
    choice.decorator, choice.body = (
        "task.branch",
        [f"if {test}:", f'    return "{full.name}"', f'return "{other.name}"'],
    )
    pipeline.must_run.append(choice)


def cleanup_or_alert(pipeline: Pipeline) -> None:
    rng, rule = pipeline.rng, pipeline.rng.pick(("all_done", "all_done", "one_failed"))
    above = rng.pick(([pipeline.deliver], [pipeline.deliver], [pipeline.build, pipeline.deliver], [pipeline.build]))
    pipeline.add(TASK_NAME_BY_RULE[rule], *above).set_rule(rule)
    pipeline.fail_or_skip(rng.pick([task for task in pipeline.in_order()[:-1] if not task.body]), skips=False)


def other_trigger_rule(pipeline: Pipeline) -> None:
    rng, names = pipeline.rng, [task.name for task in pipeline.tasks]
    rule = rng.pick([rule for rule, name in TASK_NAME_BY_RULE.items() if rule != "all_success" and name not in names])
    watched = rng.pick((pipeline.build.parents, [rng.pick(pipeline.build.parents), pipeline.build]))
    pipeline.add(TASK_NAME_BY_RULE[rule].format(pipeline.theme.product), *watched).set_rule(rule)
    if rng.chance(0.4):
        pipeline.build.set_rule(rng.pick(("none_failed", "none_failed_min_one_success", "one_success")))
    pipeline.add_failures_or_skips(1)


def short_circuit(pipeline: Pipeline) -> None:
    rng = pipeline.rng
    gate = pipeline.insert_after(rng.pick((pipeline.pulls.pop(), pipeline.build)), "gate_on_changes")
    gate.decorator, gate.body = "task.short_circuit", [f"return {pipeline.condition(gate, rng.chance(0.15))}"]
    if rng.chance(0.35):
        gate.options["ignore_downstream_trigger_rules"] = "False"
    pipeline.add("mail_summary", pipeline.deliver).set_rule(rng.pick(("all_done", "none_failed", "all_skipped")))
    pipeline.must_run.append(gate)


def retries(pipeline: Pipeline) -> None:
    rng, pull = pipeline.rng, pipeline.pulls.pop()
    spare = rng.between(1, 3)
    error = rng.pick(('ConnectionError("Connection reset")',) * 3 + ('AirflowFailException("Bad request")',))
    pull.options |= {"retries": str(spare), "retry_delay": _SHORT_DELAY}
    pull.argument, pull.body = "ti", [f"if ti.try_number <= {spare + rng.pick((0, 0, 1))}:", f"    raise {error}"]
    pipeline.must_run.append(pull)


def sensor(pipeline: Pipeline) -> None:
    rng, pull = pipeline.rng, pipeline.pulls.pop()
    wait = pipeline.add(f"wait_for_{noun(pull)}")
    pull.parents = [wait]
    wait.decorator, wait.argument = "task.sensor", "ti"
    wait.options = {"poke_interval": "1", "timeout": "2", "retries": "2", "retry_delay": _SHORT_DELAY}
    if rng.chance(0.35):
        wait.options["soft_fail"] = "True"
    late = ["# The file lands just after the first try has ended.", "return ti.try_number > 1"]
    unreachable = ["if ti.try_number == 1:", '    raise ConnectionError("The bucket did not answer")', "return True"]
    wait.body = late if rng.chance(0.7) else unreachable


def mapped(pipeline: Pipeline) -> None:
    rng, theme, pull = pipeline.rng, pipeline.theme, pipeline.pulls.pop()
    parts = [] if rng.chance(0.35) else theme.parts
    pull.mapped_over = lister = pipeline.add("list_due")
    lister.body = [f"return {list(parts)}".replace("'", '"')]
    pull.parents, pull.argument = [lister], theme.part
    odd_one = rng.pick(('AirflowSkipException("No file today")',) * 2 + ('ValueError("The file is corrupt")',))
    pull.body = [f'if {theme.part} == "{rng.pick(theme.parts)}":', f"    raise {odd_one}"]
    if rng.chance(0.3):
        pipeline.build.set_rule(rng.pick(("none_failed", "none_failed_min_one_success", "all_done")))


def teardown(pipeline: Pipeline) -> None:
    rng = pipeline.rng
    work = pipeline.insert_after(pipeline.build, f"enrich_{pipeline.theme.product}")
    start = pipeline.add("start_cluster")
    work.parents.append(start)
    stop = pipeline.add("stop_cluster", start, work)
    stop.setup = start
    pipeline.fail_or_skip(rng.pick((start, work, work, stop, stop)), skips=False)


def contained_failure(pipeline: Pipeline) -> None:
    """A failure that goes no further."""
    pull = pipeline.pulls.pop()
    pipeline.insert_after(pull, f"use_latest_{noun(pull)}").set_rule("all_done")
    pipeline.fail_or_skip(pull, skips=False)


def clearing(pipeline: Pipeline) -> None:
    rng = pipeline.rng
    broken = rng.pick(pipeline.pulls)
    cleared = [broken.name, *(task.name for task in pipeline.tasks if broken in task.parents and rng.chance(0.5))]
    pipeline.scenario |= {"fail": [broken.name], "steps": [{"suppose": {"fail": []}}, {"clear": cleared}]}
    pipeline.background = (
        f"In the DAG run for {with_weekday(pipeline.day)}, `{broken.name}` failed, as its source was down. "
        f"The source is back, and you clear {' and '.join(f'`{name}`' for name in cleared)}, "
        "without the downstream option."
    )


def past(pipeline: Pipeline) -> None:
    rng, day = pipeline.rng, pipeline.day
    chained = rng.pick((pipeline.build, pipeline.deliver, *pipeline.build.parents))
    chained.options["depends_on_past"] = "True"
    broken = rng.pick([chained, *chained.parents])
    eve = day - timedelta(days=1)
    steps = [{"at": str(eve), "unpause_until": f"{day} 01:00"}, {"at": f"{eve} 12:00", "suppose": {"fail": []}}]
    pipeline.scenario = {"fail": [broken.name], "steps": steps}
    pipeline.background = (
        f"In the DAG run for {with_weekday(eve)}, `{broken.name}` failed, and nobody has touched that run since. "
        f"The fault is gone before the run for {with_weekday(day)}. Predict that run."
    )


def retry_after_write(pipeline: Pipeline) -> None:
    rng, pull = pipeline.rng, pipeline.pulls.pop()
    table, rows = noun(pull), rng.between(2, 4)
    check = pipeline.insert_after(pull, f"count_{table}")
    values = ", ".join(f"({row + 1})" for row in range(rows))
    pull.options, pull.argument = {"retries": str(rng.between(1, 3))}, "ti"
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
    pipeline.background = f"The table `{table}` is empty when the run for {with_weekday(pipeline.day)} begins."


def either_run_state(pipeline: Pipeline) -> None:
    """Lets any pipeline end green or red. Each gets an error in its code, so that seeing one tells nothing."""
    rng = pipeline.rng
    errors = [line for task in pipeline.tasks for line in task.body if "raise " in line and "Skip" not in line]
    healthy = [task for task in pipeline.tasks if not task.body and task.name not in pipeline.scenario.get("fail", ())]
    if healthy and (not errors or rng.chance(0.3)):
        if pipeline.pulls and rng.chance(0.6):  # Off to one side, where it cannot race with a skip.
            pull = rng.pick(pipeline.pulls)
            healthy = [pipeline.add(f"back_up_{noun(pull)}", pull)]
        pipeline.fail_or_skip(rng.pick(healthy), skips=False, real=rng.chance(0.6))
    if rng.chance(0.3):
        pipeline.add("release_lock", rng.pick((pipeline.deliver, pipeline.deliver, pipeline.build))).set_rule(
            "all_done"
        )


Feature = Callable[[Pipeline], None]

# By the idea that each is about.
FEATURES: dict[str, Feature] = {
    "states-alike": failure_or_skip,
    "join-runs": branch,
    "green-is-clean": cleanup_or_alert,
    "rule-name": other_trigger_rule,
    "short-circuit-respects-rules": short_circuit,
    "counting-tries": retries,
    "sensor-retries": sensor,
    "mapped-shrugs": mapped,
    "teardown-is-ordinary": teardown,
}
# These need more than the file: a person, an earlier run or a table. They come only when asked for by their idea.
SCENARIO_FEATURES: dict[str, Feature] = {
    "clear-revives": clearing,
    "past-unblocks": past,
    "retry-is-clean": retry_after_write,
}
