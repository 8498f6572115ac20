"""Random DAGs, and their runs under Airflow's trigger rules. DAGs share task ids and run ids on purpose."""

from collections import defaultdict, namedtuple
from datetime import datetime, timedelta

DAY, SECOND = timedelta(days=1), timedelta(seconds=1)
DAGS = ["store_sales", "store_stock", "ad_spend"]
NAMES = ["extract", "clean", "choose_path", "load", "check", "report", "publish", "archive", "notify"]
FIRST_DAYS = [(2026, 1, 29), (2025, 12, 29), (2024, 2, 26), (2019, 6, 28)]
RULES = ["all_success"] * 7 + ["all_done", "all_done", "none_failed", "one_failed"]
# How an instance's tries end. A success that is followed by another try was cleared.
HISTORIES = {
    "success": ["s"] * 8 + ["fs", "fs", "fs", "ffs", "ss", "ss", "sfs", "fss", "ks", "fks"],
    "failed": ["f", "f", "f", "ff", "fff", "sf", "fsf"],
    "skipped": ["k", "k", "k", "fk", "sk"],
    None: ["", "", "", "f", "fs"],  # waiting, perhaps after a clear
}
STATES = {"s": "success", "f": "failed", "k": "skipped"}
LOGS = {"success": [""], "failed": ["ConnectionError", "Timeout", ""], "skipped": ["AirflowSkipException"]}
TROUBLES = [[], ["failed"] * 2, ["failed"] * 3, ["skipped"] * 2, ["failed", "skipped"], ["failed", "skipped", None]]
WAITS = [0, 1, 5, 300, 300, 600, 4000, 43_150, 90_000]
DURATIONS = [0, 1, 20, 60, 60, 185, 3700, 87_000]
BROKEN = {"failed", "upstream_failed"}

# `items` is how many a mapped task can get. `grouped` puts it in a mapped task group with its one parent.
Task = namedtuple("Task", "id parents rule items grouped", defaults=("all_success", (), False))


def generate(random, size):
    tables = defaultdict(list)
    names = random.sample(NAMES, random.randint(1 + size // 8, 3 + size // 5))
    odds = [["success"] * 4 + random.choice(TROUBLES) for _ in range(random.randint(2, 3))]
    first = datetime(*random.choice(FIRST_DAYS))
    for dag_id in random.sample(DAGS, 1 if size < 3 else 2):
        tasks = graph(random, names if size % 2 else random.sample(names, len(names)), chain=size % 5 == 0)
        if size % 3 == 0:  # the one leaf that turns a run green after a failure
            tasks.append(Task("clean_up", leaves(tasks), "all_done"))
        add_dag(random, tables, dag_id, tasks, first, odds[: random.choice([0, *[3] * 9])])
    return tables


def extremes(random):
    first = datetime(2025, 11, 1)
    # A skipped task between a failure and a blocked task, in runs that end green.
    tables, tasks = defaultdict(list), [Task("a", []), Task("b", ["a"], "all_done"), Task("c", [])]
    tasks += [Task("d", ["b", "c"]), Task("e", ["d"], "all_done")]
    yield add_dag(random, tables, "detour", tasks, first, [["failed", "failed", "skipped", "success"]] * 24)
    # Many items, and many tries.
    tasks = [Task("load", [], items=(12, 130))]
    tables = add_dag(random, defaultdict(list), "wide", tasks, first, [["success"] * 5 + ["failed"]] * 3)
    yield add_dag(random, tables, "stubborn", [Task("load", [])], first, [["success"]], history="f" * 12 + "s")
    # Many DAGs, each with a rescued task, a hidden failure and a skipped leaf.
    tables = defaultdict(list)
    tasks = [Task("a", [], items=(1,)), Task("b", []), Task("c", ["a", "b"], "all_done")]
    for number in range(104):
        add_dag(random, tables, f"feed_{number}", tasks, first, [{"a": "fs", "b": "f", "c": "k"}])
    yield tables
    # A chain longer than a guard on the depth of a recursion would allow.
    tasks = [Task(f"step_{number}", [f"step_{number - 1}"] * (number > 0)) for number in range(104)]
    yield add_dag(random, defaultdict(list), "long_chain", tasks, first, [{"step_0": "f"}])
    # A task that was cleared without its downstream tasks waits above some that have ended.
    tasks = [Task("a", []), Task("b", ["a"]), Task("c", ["a"]), Task("d", ["c"])]
    tables = add_dag(random, defaultdict(list), "cleared_alone", tasks, first, [{"a": "s", "b": "k", "c": "f"}])
    cleared, run = tables["task_instances"][0], tables["orchestrator_runs"][0]
    tables["task_instances"][0] = (*cleared[:2], None, *cleared[3:])
    tables["orchestrator_runs"][0] = (*run[:6], "running", run[7], None, run[9])
    yield tables


def graph(random, names, chain):
    tasks = []
    for name in names:
        earlier = [task.id for task in tasks]
        parents = earlier[-1:] if chain else random.sample(earlier, min(len(earlier), random.choice([0, 1, 1, 2, 3])))
        if tasks and tasks[-1].items and random.random() < 0.4:
            tasks.append(Task(name, earlier[-1:], items=tasks[-1].items, grouped=True))
        elif name != "choose_path" and random.random() < 0.3:
            tasks.append(Task(name, parents, items=(1, 2, 3)))
        else:
            tasks.append(Task(name, parents, random.choice(RULES) if parents else "all_success"))
    return tasks


def leaves(tasks):
    upstream = {parent for task in tasks for parent in task.parents}
    return [task.id for task in tasks if task.id not in upstream]


def add_dag(random, tables, dag_id, tasks, first, odds, history=None):
    """One run for each of `odds`: a list of outcomes to draw from, or the tries of each task by its id."""
    for task in tasks:
        operator = "@task.branch" if task.id == "choose_path" else random.choice(["@task", "BashOperator"])
        tables["tasks"].append((dag_id, task.id, operator, task.rule, random.choice([0, 2, 2]), int(bool(task.items))))
        tables["task_edges"] += [(dag_id, parent, task.id) for parent in task.parents]
    for day, outcomes in enumerate(odds):
        add_run(random, tables, dag_id, tasks, first + day * DAY, {"load": history} if history else outcomes)
    return tables


def add_run(random, tables, dag_id, tasks, start, outcomes):
    end = start + DAY
    run_type = ["scheduled", "scheduled", "backfill", "manual"][start.day % 4]
    run_id = f"{run_type}__{end.isoformat()}+00:00"
    states, ends = {}, {}  # by task: the state of each instance, and when the last one ended
    for task in tasks:
        ready = ends[task.id] = max((ends[parent] for parent in task.parents), default=end)
        states[task.id] = {}
        for index, (state, history) in instances(random, task, states, outcomes):
            clock, row = ready, (run_id, task.id, state, 0, None, dag_id, index, None, None)
            # Clearing a blocked task uses up a try number.
            for number, letter in enumerate(history, start=random.choice([1, 1, 1, 1, 2]) if task.parents else 1):
                wait, seconds = random.choice(WAITS), random.choice(DURATIONS)
                # No two tries share a start or an end, so either one puts them in order.
                began = clock + max(wait, 0 if seconds and row[4] else 1) * SECOND
                clock = began + seconds * SECOND
                row = (run_id, task.id, STATES[letter], number, seconds, dag_id, index, str(began), str(clock))
                tables["task_tries"].append((*row, random.choice(LOGS[STATES[letter]])))
            tables["task_instances"].append((run_id, task.id, state, *row[3:]))
            states[task.id][index], ends[task.id] = state, max(clock, ends[task.id])
    state = "failed" if any(BROKEN & {*states[leaf].values()} for leaf in leaves(tasks)) else "success"
    waiting = any(None in each.values() for each in states.values())
    state, ended = ("running", None) if waiting else (state, str(max(ends.values())))
    row = (run_id, dag_id, str(start), str(start), str(end), run_type, state, str(end), ended, str(end))
    tables["orchestrator_runs"].append(row)


def instances(random, task, states, outcomes):
    """Each map index of the task, with its state and its tries."""

    def play(choices):
        if isinstance(choices, dict):
            return STATES[choices[task.id][-1]], choices[task.id]
        return (state := random.choice(choices)), random.choice(HISTORIES[state])

    if task.grouped and -1 not in (parent := states[task.parents[0]]):
        # Each follows the parent's instance of the same index. No task has both failed and blocked instances.
        passed_on = {"failed": "upstream_failed", "upstream_failed": "upstream_failed", "skipped": "skipped"}
        choices = ["success"] if BROKEN & {*parent.values()} else outcomes
        return [(i, play(choices) if state == "success" else (passed_on.get(state), "")) for i, state in parent.items()]
    if state := state_without_a_try(random, task, states, scripted=isinstance(outcomes, dict)):
        return [(-1, (None if state == "waiting" else state, ""))]
    if isinstance(outcomes, list) and len(task.items) == 3 and random.random() < 0.3:  # items often end alike
        outcomes = [random.choice(outcomes)]
    return [(index, play(outcomes)) for index in (range(random.choice(task.items)) if task.items else [-1])]


def state_without_a_try(random, task, states, scripted):
    """What becomes of a task that does not run. None if it runs."""
    parents = {state for parent in task.parents for state in states[parent].values()}
    if "choose_path" in task.parents and states["choose_path"] == {-1: "success"} and random.random() < 0.4:
        return "skipped"
    if task.rule == "one_failed":
        return None if parents & BROKEN else "waiting" if None in parents else "skipped"
    skips = "skipped" in parents and task.rule == "all_success"
    if parents & BROKEN and task.rule != "all_done":
        return "skipped" if skips and random.random() < 0.3 else "upstream_failed"  # a skip and a failure race
    if skips:
        return "skipped"
    if None in parents:
        return "waiting"
    if parents and task.items and not scripted and random.random() < 0.2:  # its list was empty
        return "skipped"
    return None
