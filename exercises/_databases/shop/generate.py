"""Random DAGs, and nights of them under Airflow's trigger rules. DAGs share task ids and run ids on purpose."""

from collections import defaultdict, namedtuple
from datetime import datetime, timedelta

DAY, SECOND = timedelta(days=1), timedelta(seconds=1)
DAGS = ["store_sales", "store_stock", "ad_spend"]
# A name that begins with `choose` is a branch, and one that ends with `each` is mapped.
NAMES = ["extract", "clean", "choose_path", "load_each", "check_each", "report", "publish", "archive", "notify"]
# How an instance's tries end. A success that is followed by another try was cleared.
HISTORIES = {
    "success": ["s", "s", "s", "s", "fs", "fs", "ffs", "ss", "sfs", "fss"],
    "failed": ["f", "f", "ff", "fff", "sf"],
    "skipped": ["k", "k", "fk"],
}
STATES = {"s": "success", "f": "failed", "k": "skipped"}
LOGS = {"success": "", "failed": "ConnectionError", "skipped": "AirflowSkipException"}
TROUBLES = [[], ["failed"] * 2, ["failed"] * 3, ["skipped"] * 2, ["failed", "skipped"], ["failed", "skipped", None]]
BROKEN = {"failed", "upstream_failed"}

Task = namedtuple("Task", "id parents rule")


def generate(chance, size):
    tables = defaultdict(list)
    names = chance.sample(NAMES, chance.randint(1 + size // 8, 3 + size // 5))
    fortunes = [["success"] * 4 + chance.choice(TROUBLES) for _ in range(chance.randint(2, 4))]
    for dag_id in chance.sample(DAGS, 1 if size < 4 else 2):
        tasks = graph(chance, names if size % 2 else chance.sample(names, len(names)), chain=size % 5 == 0)
        if size % 3 == 0:  # the one leaf that turns a bad night green
            tasks.append(Task("clean_up", leaves(tasks), "all_done"))
        for task in tasks:
            operator = "@task.branch" if task.id.startswith("choose") else "@task"
            tables["tasks"].append((dag_id, task.id, operator, task.rule, 2, int(task.id.endswith("each"))))
            tables["task_edges"] += [(dag_id, parent, task.id) for parent in task.parents]
        for day, luck in enumerate(fortunes, start=12):
            night(chance, tables, dag_id, tasks, datetime(2026, 3, day), luck)
    return tables


def graph(chance, names, chain):
    tasks = []
    for name in names:
        earlier = [task.id for task in tasks]
        parents = earlier[-1:] if chain else chance.sample(earlier, min(len(earlier), chance.choice([0, 1, 1, 2, 2])))
        plain = not parents or name.endswith("each")
        rule = "all_success" if plain else chance.choice(["all_success"] * 4 + ["all_done", "none_failed"])
        tasks.append(Task(name, parents, rule))
    return tasks


def leaves(tasks):
    return [task.id for task in tasks if not any(task.id in other.parents for other in tasks)]


def night(chance, tables, dag_id, tasks, start, luck):
    end = clock = start + DAY
    run_id = f"scheduled__{end.isoformat()}+00:00"
    states = {}
    for task in tasks:
        if verdict := settle(chance, task, states, luck):
            states[task.id] = {state := None if verdict == "wait" else verdict}
            tables["task_instances"].append((run_id, task.id, state, 0, None, dag_id, -1, None, None))
            continue
        states[task.id] = set()
        outcomes = chance.choice([luck, [chance.choice(luck)]])  # mapped instances often share a fate
        for index in range(chance.randint(1, 3)) if task.id.endswith("each") else [-1]:
            for number, letter in enumerate(chance.choice(HISTORIES[chance.choice(outcomes) or "success"]), start=1):
                began, seconds = clock + chance.choice([5, 300, 600]) * SECOND, chance.choice([20, 60, 60, 185])
                clock = began + seconds * SECOND
                row = (run_id, task.id, STATES[letter], number, seconds, dag_id, index, str(began), str(clock))
                tables["task_tries"].append((*row, LOGS[STATES[letter]]))
            tables["task_instances"].append(row)
            states[task.id].add(row[2])
    state = "failed" if any(states[leaf] & BROKEN for leaf in leaves(tasks)) else "success"
    state, ended = ("running", None) if {None} in states.values() else (state, str(clock))
    row = (run_id, dag_id, str(start), str(start), str(end), "scheduled", state, str(end), ended, str(end))
    tables["orchestrator_runs"].append(row)


def settle(chance, task, states, luck):
    """What becomes of a task that does not run: its state, or `wait`. None if it runs."""
    parents = {state for parent in task.parents for state in states[parent]}
    if "choose_path" in task.parents and states["choose_path"] == {"success"} and chance.random() < 0.4:
        return "skipped"
    if parents & BROKEN and task.rule != "all_done":
        return "upstream_failed"
    if "skipped" in parents and task.rule == "all_success":
        return "skipped"
    if None in parents or chance.choice(luck) is None:  # as under `depends_on_past`
        return "wait"
    if parents and task.id.endswith("each") and chance.random() < 0.2:  # its list was empty
        return "skipped"
    return None
