"""Writes a pipeline as a DAG file that real Airflow 3 runs as it stands."""

from collections import Counter
from collections.abc import Sequence

from dagschool.drills.pipeline import FIRST_DAY, Pipeline, TaskCode

WIDTH = 75  # inside the DAG's indent
START_DATE = f"start_date=datetime({FIRST_DAY.year}, {FIRST_DAY.month}, {FIRST_DAY.day})"

# Groups of imports, each name with the text that shows it to be in use.
_IMPORTS = (
    {"datetime": {"datetime": "datetime(", "timedelta": "timedelta("}},
    {
        "airflow.providers.sqlite.hooks.sqlite": {"SqliteHook": "SqliteHook("},
        "airflow.providers.standard.operators.trigger_dagrun": {"TriggerDagRunOperator": "TriggerDagRunOperator("},
        "airflow.providers.standard.sensors.external_task": {"ExternalTaskSensor": "ExternalTaskSensor("},
        "airflow.sdk": {
            name: f"{name}(" for name in ("DAG", "Asset", "CronDataIntervalTimetable", "CronTriggerTimetable")
        }
        | {"TaskGroup": "TaskGroup(", "Variable": "Variable.", "task": "@task"},
        "airflow.sdk.exceptions": {name: f"{name}(" for name in ("AirflowFailException", "AirflowSkipException")},
    },
)


def write(pipeline: Pipeline, seed: int) -> str:
    tasks = pipeline.in_order()
    blocks = [*map(_definition, tasks), _dependencies(tasks)]
    return dag_file(f"{pipeline.theme.dag_id}_{seed}", ['schedule="@daily"', START_DATE], blocks, pipeline.constants)


def dag_file(dag_id: str, settings: list[str], blocks: list[list[str]], constants: list[str]) -> str:
    return file_of([dag_block(dag_id, settings, blocks)], constants)


def dag_block(dag_id: str, settings: list[str], blocks: list[list[str]]) -> str:
    """`blocks` are the paragraphs of code inside the DAG."""
    head = "\n".join(call_lines("with DAG", [f'"{dag_id}"', *settings], WIDTH + 3)) + ":\n"
    return head + "\n\n".join("\n".join(f"    {line}" for line in block) for block in blocks)


def file_of(dags: list[str], constants: list[str]) -> str:
    code = "\n\n".join(dags)
    return "\n\n".join(filter(None, [*_imports("\n".join([*constants, code])), "\n".join(constants), code])) + "\n"


def _imports(code: str) -> list[str]:
    return [
        "\n".join(
            f"from {module} import {', '.join(used)}"
            for module, names in group.items()
            if (used := [name for name, sign in names.items() if sign in code])
        )
        for group in _IMPORTS
    ]


def call_lines(start: str, arguments: list[str], width: int = WIDTH) -> list[str]:
    line = f"{start}({', '.join(arguments)})"
    return [line] if len(line) <= width else [f"{start}(", *(f"    {each}," for each in arguments), ")"]


def task_lines(signature: str, *body: str, options: str = "") -> list[str]:
    return _function([f"@task({options})" if options else "@task"], signature, body)


def _function(decorator: list[str], signature: str, body: Sequence[str]) -> list[str]:
    head = f"def {signature}:"
    return [*decorator, head, *(f"    {line}" for line in body)] if body else [*decorator, f"{head} ..."]


def _definition(task: TaskCode) -> list[str]:
    options = [f"{key}={value}" for key, value in task.options.items()]
    decorator = call_lines(f"@{task.decorator}", options) if options else [f"@{task.decorator}"]
    return _function(decorator, f"{task.name}({task.argument})", task.body)


def _dependencies(tasks: list[TaskCode]) -> list[str]:
    """A task that is named once is called in place, and any other gets a variable."""
    chains = _chains(tasks)
    uses = Counter(task for chain in chains for link in chain for task in link)
    for task in tasks:
        if other := task.mapped_over or task.setup:
            uses.update({task: 2, other: 2})
    variables = _variables([task for task in tasks if uses[task] > 1])

    def call(task: TaskCode) -> str:
        if task.mapped_over:
            return f"{task.name}.expand({task.argument}={variables[task.mapped_over]})"
        return f"{task.name}()" + (f".as_teardown(setups={variables[task.setup]})" if task.setup else "")

    def link(group: list[TaskCode]) -> str:
        listed = ", ".join(variables.get(task) or call(task) for task in group)
        return listed if len(group) == 1 else f"[{listed}]"

    return [
        *(f"{variable} = {call(task)}" for task, variable in variables.items()),
        *(" >> ".join(map(link, chain)) for chain in chains),
    ]


def _chains(tasks: list[TaskCode]) -> list[list[list[TaskCode]]]:
    """The dependencies, as lines of `a >> b >> c` that fit. Only a line's first link may be a list."""

    def fits(chain: list[list[TaskCode]]) -> bool:
        return sum(len(task.name) + len("() >> ") for link in chain for task in link) <= WIDTH

    chains: list[list[list[TaskCode]]] = []
    for task in tasks:
        parents = [parent for parent in task.parents if parent not in (task.mapped_over, task.setup)]
        for link in [parents] if fits([parents, [task]]) else [[parent] for parent in parents]:
            if open_chain := next((each for each in chains if each[-1] == link and fits([*each, [task]])), None):
                open_chain.append([task])
            elif link:
                chains.append([link, [task]])
    return chains


def _variables(tasks: list[TaskCode]) -> dict[TaskCode, str]:
    """A source goes by what it brings, and any other task by its verb."""
    variables: dict[TaskCode, str] = {}
    for task in tasks:
        verb, *_, last = task.name.split("_")
        candidates = [last if verb in ("pull", "fetch", "extract", "list") else verb, last, f"{task.name}_task"]
        variables[task] = next(name for name in candidates if name not in variables.values())
    return variables
