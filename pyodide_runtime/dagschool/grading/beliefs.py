"""What people really get wrong about Airflow, most common first. Exercises and verdicts refer to these by id."""

from typing import NamedTuple

from dagschool.errors import Refusal
from dagschool.protocol import exercises


class Belief(NamedTuple):
    belief: str
    truth: str


BELIEFS = {
    "date-is-now": Belief(
        "A run's date is the moment it runs.",
        "A run's dates come from the schedule. Under a data-interval timetable the logical date is the start of "
        "the period, and the run begins only once that period has ended.",
    ),
    "join-runs": Belief(
        "A join runs once the chosen branch finishes.",
        "The path not taken is skipped, and under the default trigger rule one skipped upstream task skips the join.",
    ),
    "mapped-shrugs": Belief(
        "Mapped tasks ignore skips and empty lists.",
        "An empty list skips the mapped task, and one skipped instance counts as a skipped upstream task. "
        "Both spread downstream.",
    ),
    "rule-name": Belief(
        "A trigger rule does what its name suggests.",
        "A name tells only half. Ask what the rule does when an upstream task is `skipped` or `upstream_failed`.",
    ),
    "clear-revives": Belief(
        "Clearing a task also reruns its downstream tasks.",
        "A clear resets only the tasks that it names. Downstream tasks keep their states unless they are cleared too.",
    ),
    "green-is-clean": Belief(
        "A green run means nothing failed.",
        "Only leaf tasks decide a DAG run's state, so a leaf that succeeds or is skipped hides an upstream failure.",
    ),
    "short-circuit-respects-rules": Belief(
        "A short circuit respects downstream rules.",
        "By default a short circuit skips all downstream tasks except teardowns, whatever their trigger rules. "
        "`ignore_downstream_trigger_rules=False` limits that to its direct children.",
    ),
    "old-interval": Belief(
        "Airflow 3 gives every run the old interval, and a `ds`.",
        "A cron string or a timedelta now gives an interval of zero width, and a manual run with no logical date "
        "has no interval and no `ds`.",
    ),
    "no-catchup-no-run": Belief(
        "`catchup=False` runs nothing on unpause.",
        "`catchup=False` drops the older runs, but the latest one that is due starts at once.",
    ),
    "sensor-retries": Belief(
        "A sensor retries on timeout.",
        "A timeout ends a sensor with no retry, whatever `retries` says. Only an ordinary error is retried.",
    ),
    "manual-same-data": Belief(
        "A manual run covers the same data as the scheduled one.",
        "A manual run has no interval, or one that is inferred and ends at or before its date. "
        "To cover a scheduled run's data again, clear that run or backfill it.",
    ),
    "past-unblocks": Belief(
        "`depends_on_past` unblocks itself.",
        "The task waits, with no state, until its instance in the previous run has succeeded or been skipped.",
    ),
    "teardown-is-ordinary": Belief(
        "Setup and teardown are ordinary tasks.",
        "A teardown runs whenever its setup succeeded, and by default does not count towards the run's state.",
    ),
    "clock-for-date": Belief(
        "The clock can replace the run's date.",
        "A retry, a clear or a backfill runs at another time. Only the run's own dates stay the same.",
    ),
    "no-clock-changes": Belief(
        "Clock changes do not affect a schedule.",
        "A cron schedule follows the local clock, so it moves in UTC and a day may last 23 or 25 hours. "
        "A timedelta follows UTC, so it moves on the local clock.",
    ),
    "retry-is-clean": Belief(
        "A retry starts clean.",
        "A retry runs the task's code again from the top. Whatever the last try wrote to the warehouse is still there.",
    ),
    "states-alike": Belief(
        "`failed`, `upstream_failed` and `skipped` are much the same.",
        "A `failed` task ran and failed. An `upstream_failed` task never started, as an upstream task failed. "
        "A `skipped` task was not needed, and is no failure.",
    ),
}


def describe(belief_id: str) -> exercises.Belief:
    """A belief as a verdict carries it."""
    if belief_id not in BELIEFS:
        raise Refusal(f"There is no belief named {belief_id!r}. Choose from {', '.join(BELIEFS)}.")
    return {"id": belief_id, "belief": BELIEFS[belief_id].belief, "truth": BELIEFS[belief_id].truth}
