"""What a drill can be about: each common belief, and the skills that no belief covers."""

from typing import NamedTuple

from dagschool.grading.beliefs import BELIEFS
from dagschool.protocol import drills as protocol

STATES, BRANCHING, RERUNS, DATES, WRITING, TOGETHER = TOPICS = (
    "Task and run states",
    "Branching and trigger rules",
    "Retries and reruns",
    "Dates and schedules",
    "Writing DAGs",
    "DAGs together",
)


class Idea(NamedTuple):
    title: str
    topic: str
    kind: str  # of the drills that test it
    level: int  # at which it first comes up
    lesson: str
    truth: str = ""  # a belief brings its own


IDEAS = {
    "states-alike": Idea("How failures and skips spread", STATES, "states", 1, "upstream-failed-and-skipped"),
    "green-is-clean": Idea("The state of a DAG run", STATES, "states", 1, "the-green-run-that-failed"),
    "teardown-is-ordinary": Idea("Setup and teardown", STATES, "states", 3, "the-green-run-that-failed"),
    "root-cause": Idea(
        "Finding the root cause",
        STATES,
        "cause",
        1,
        "upstream-failed-and-skipped",
        "Go upstream through the tasks that never started, until you reach one that did. "
        "A failure elsewhere in the DAG run is the cause only if it reaches the task through its dependencies.",
    ),
    "join-runs": Idea("The join after a branch", BRANCHING, "states", 1, "branches-skips-and-the-join"),
    "rule-name": Idea("What each trigger rule does", BRANCHING, "states", 2, "trigger-rules-and-races"),
    "choosing-a-rule": Idea(
        "Choosing a trigger rule",
        BRANCHING,
        "rule",
        1,
        "trigger-rules-and-races",
        "A trigger rule sees only the direct upstream tasks. Work out their states in each case, then ask what the "
        "rule does with a skipped one and with a failed one.",
    ),
    "short-circuit-respects-rules": Idea("Short circuits", BRANCHING, "states", 2, "short-circuits"),
    "mapped-shrugs": Idea("Mapped tasks", BRANCHING, "states", 3, "mapped-tasks"),
    "counting-tries": Idea(
        "Counting tries",
        RERUNS,
        "states",
        2,
        "retries-and-idempotency",
        "`retries=N` allows N + 1 tries, counted from 1. `AirflowFailException` fails the task with no retry.",
    ),
    "retry-is-clean": Idea("What a retry leaves behind", RERUNS, "states", 2, "retries-and-idempotency"),
    "clear-revives": Idea("Clearing", RERUNS, "states", 1, "clearing-and-rerunning"),
    "sensor-retries": Idea("Sensor timeouts", RERUNS, "states", 3, "sensors-and-late-data"),
    "past-unblocks": Idea("Waiting for the previous run", RERUNS, "states", 2, "catchup-and-depends-on-past"),
    "date-is-now": Idea("A run's logical date", DATES, "dates", 1, "a-run-owns-a-time-range"),
    "old-interval": Idea("Schedules in Airflow 3", DATES, "dates", 1, "two-timetables"),
    "clock-for-date": Idea("The dates of a rerun", DATES, "dates", 2, "now-and-backfills"),
    "no-catchup-no-run": Idea("Unpausing and catchup", DATES, "dates", 2, "catchup-and-depends-on-past"),
    "manual-same-data": Idea("Manual runs", DATES, "dates", 3, "two-timetables"),
    "no-clock-changes": Idea("Clock changes", DATES, "dates", 3, "time-zones"),
    "xcom-values": Idea(
        "What an XCom holds",
        WRITING,
        "writing",
        1,
        "operators-taskflow-and-xcom",
        "An XCom is found by its task id and its key, and a pull that finds nothing gives `None`. The value is "
        "serialised on the way, and each try starts with none of its task's XComs.",
    ),
    "templates": Idea(
        "Jinja templates",
        WRITING,
        "writing",
        1,
        "templates-params-and-connections",
        "Airflow renders a task's template fields just before it runs, and a `@task` function's arguments are among "
        "them. It does not render the strings in a function's body. By default, the result is a string.",
    ),
    "top-level-code": Idea(
        "Top-level code",
        WRITING,
        "writing",
        1,
        "how-airflow-runs-your-file",
        "Each try parses the file again, in its own process. So top-level code runs again, and tasks share no memory.",
    ),
    "ids-in-groups": Idea(
        "Task ids in groups",
        WRITING,
        "writing",
        1,
        "task-groups-and-your-own-operator",
        "A task's id starts with the id of each group around it, unless that group has `prefix_group_id=False`. "
        "`xcom_pull` needs the whole id, even inside the group.",
    ),
    "asset-events": Idea(
        "Asset events",
        TOGETHER,
        "together",
        1,
        "assets",
        "Each success of a task with an outlet emits an event, whatever becomes of its DAG run. `|` starts a run for "
        "each event. `&` and a list wait for every asset, and any run takes all the events that are waiting. "
        "A paused consumer misses events.",
    ),
    "waiting-for-a-dag": Idea(
        "Waiting for another DAG",
        TOGETHER,
        "together",
        1,
        "waiting-and-triggering",
        "`ExternalTaskSensor` looks for its own logical date, minus `execution_delta`. If that run is missing, or "
        "the state there is in none of the sensor's lists, it waits until its timeout.",
    ),
    "triggering-a-dag": Idea(
        "Triggering another DAG",
        TOGETHER,
        "together",
        1,
        "waiting-and-triggering",
        "`TriggerDagRunOperator` succeeds once it has created the run. With `wait_for_completion=True`, it takes the "
        "state of that DAG run, which comes from the run's leaf tasks.",
    ),
}


def describe(idea_id: str) -> protocol.Idea:
    idea = IDEAS[idea_id]
    return {"id": idea_id, "title": idea.title, "truth": idea.truth or BELIEFS[idea_id].truth, "lesson": idea.lesson}


def at_level(ideas: list[str], level: int) -> list[str]:
    """Those that a level draws on. The ones that it brings in count twice."""
    levels = {idea: IDEAS[idea].level for idea in ideas}
    return [idea for idea in ideas if levels[idea] <= level] + [idea for idea in ideas if levels[idea] == level]
