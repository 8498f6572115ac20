"""Writes a pipeline as a DAG file that real Airflow 3 runs as it stands."""

from collections import Counter

from dagschool.drills.pipeline import FIRST_DAY, Pipeline, Step

WIDTH = 75  # inside the DAG's indent

# Groups of imports, each name with the text that shows it to be in use.
_IMPORTS = (
    {"datetime": {"datetime": "datetime(", "timedelta": "timedelta("}},
    {
        "airflow.providers.sqlite.hooks.sqlite": {"SqliteHook": "SqliteHook("},
        "airflow.sdk": {name: f"{name}(" for name in ("DAG", "CronDataIntervalTimetable", "CronTriggerTimetable")}
        | {"task": "@task"},
        "airflow.sdk.exceptions": {name: f"{name}(" for name in ("AirflowFailException", "AirflowSkipException")},
    },
)


def write(pipeline: Pipeline, seed: int) -> str:
    steps = pipeline.in_order()
    start = f"start_date=datetime({FIRST_DAY.year}, {FIRST_DAY.month}, {FIRST_DAY.day})"
    blocks = [*map(_definition, steps), _wiring(steps)]
    return dag_file(f"{pipeline.theme.dag_id}_{seed}", ['schedule="@daily"', start], blocks, pipeline.constants)


def dag_file(dag_id: str, settings: list[str], blocks: list[list[str]], constants: list[str]) -> str:
    """`blocks` are the paragraphs of code inside the DAG."""
    head = "\n".join(_call("with DAG", [f'"{dag_id}"', *settings], WIDTH + 3)) + ":\n"
    code = head + "\n\n".join("\n".join(f"    {line}" for line in block) for block in blocks)
    return "\n\n".join(filter(None, [*_imports(code), "\n".join(constants), code])) + "\n"


def _imports(code: str) -> list[str]:
    return [
        "\n".join(
            f"from {module} import {', '.join(used)}"
            for module, names in group.items()
            if (used := [name for name, sign in names.items() if sign in code])
        )
        for group in _IMPORTS
    ]


def _call(start: str, arguments: list[str], width: int = WIDTH) -> list[str]:
    line = f"{start}({', '.join(arguments)})"
    return [line] if len(line) <= width else [f"{start}(", *(f"    {each}," for each in arguments), ")"]


def _definition(step: Step) -> list[str]:
    options = [f"{key}={value}" for key, value in step.options.items()]
    decorator = _call(f"@{step.decorator}", options) if options else [f"@{step.decorator}"]
    head = f"def {step.name}({step.argument}):"
    return [*decorator, head, *(f"    {line}" for line in step.body)] if step.body else [*decorator, f"{head} ..."]


def _wiring(steps: list[Step]) -> list[str]:
    """A task that is named once is called in place, and any other gets a variable."""
    chains = _chains(steps)
    uses = Counter(step for chain in chains for link in chain for step in link)
    for step in steps:
        if other := step.mapped_over or step.setup:
            uses.update({step: 2, other: 2})
    variables = _variables([step for step in steps if uses[step] > 1])

    def call(step: Step) -> str:
        if step.mapped_over:
            return f"{step.name}.expand({step.argument}={variables[step.mapped_over]})"
        return f"{step.name}()" + (f".as_teardown(setups={variables[step.setup]})" if step.setup else "")

    def link(group: list[Step]) -> str:
        listed = ", ".join(variables.get(step) or call(step) for step in group)
        return listed if len(group) == 1 else f"[{listed}]"

    return [
        *(f"{variable} = {call(step)}" for step, variable in variables.items()),
        *(" >> ".join(map(link, chain)) for chain in chains),
    ]


def _chains(steps: list[Step]) -> list[list[list[Step]]]:
    """The arrows, as lines of `a >> b >> c` that fit. Only a line's first link may be a list."""

    def fits(chain: list[list[Step]]) -> bool:
        return sum(len(step.name) + len("() >> ") for link in chain for step in link) <= WIDTH

    chains: list[list[list[Step]]] = []
    for step in steps:
        parents = [parent for parent in step.parents if parent not in (step.mapped_over, step.setup)]
        for link in [parents] if fits([parents, [step]]) else [[parent] for parent in parents]:
            if open_chain := next((each for each in chains if each[-1] == link and fits([*each, [step]])), None):
                open_chain.append([step])
            elif link:
                chains.append([link, [step]])
    return chains


def _variables(steps: list[Step]) -> dict[Step, str]:
    """A source goes by what it brings, and any other task by its verb."""
    variables: dict[Step, str] = {}
    for step in steps:
        verb, *_, last = step.name.split("_")
        wishes = [last if verb in ("pull", "fetch", "extract", "list") else verb, last, f"{step.name}_task"]
        variables[step] = next(wish for wish in wishes if wish not in variables.values())
    return variables
