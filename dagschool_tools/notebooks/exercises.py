"""An exercise in a notebook: its question, a cell to answer in, and its hints and solution folded away."""

from collections.abc import Iterator

from dagschool.catalogue import load_exercise
from dagschool.grading.verdict import Json
from dagschool_tools.notebooks.cells import Cell, call, code, dag_cells, fence, folded, literal, markdown, variable

_STEPS = {
    "clear": '{"clear": ["TASK"], "run": "YYYY-MM-DD", "downstream": True}',
    "mark": '{"mark": {"TASK": "success"}, "run": "YYYY-MM-DD"}',
    "backfill": '{"backfill": ["YYYY-MM-DD", "YYYY-MM-DD"], "reprocess": "none"}',
}


def exercise_cells(exercise_id: str) -> Iterator[Cell]:
    exercise = load_exercise(exercise_id).for_page()
    kind, question = exercise["kind"], exercise["question"]
    yield markdown("\n\n".join([f"### Exercise: {exercise['title']}", exercise["prompt"], *_given(kind, question)]))
    lines = [call("dagschool.check", literal(exercise_id), "answer")]
    if kind == "clear":
        name = variable(exercise_id)
        yield from dag_cells(f"{name}_before", question["source"], question["scenario"], collapsed=True)
        lines.insert(0, f"{name} = {name}_before.then(*answer)  # To draw or query")
    if "starter" in question:
        starter = question["starter"] or "# Write the whole file here."  # IPython refuses a magic with no body.
        yield code(f"%%check {exercise_id}\n{starter}")
        solution = fence("sql" if kind == "sql" else "python", exercise["solution"])
    else:
        advice, blank = _blank(kind, question)
        yield code("\n".join([advice, f"answer = {blank}", *lines]))
        solution = fence("python", f"answer = {literal(exercise['solution'])}")
    hints = [folded(f"Hint {number}", hint) for number, hint in enumerate(exercise["hints"], start=1)]
    yield markdown("\n".join([*hints, folded("Solution", f"{solution}\n\n{exercise['explanation']}")]))


def _given(kind: str, question: Json) -> Iterator[str]:
    if kind in ("states", "dates", "tests"):
        yield fence("python", question["source"])
    if kind == "states":
        yield fence("mermaid", question["dag"]["mermaid"])
    if kind == "choice":
        yield "\n".join(f"- **{choice['key']}.** {choice['text']}" for choice in question["choices"])


def _blank(kind: str, question: Json) -> tuple[str, str]:
    """A comment that says what to write, and an answer with nothing filled in."""
    if kind == "states":
        advice = f"# A task: {', '.join(question['states'])}. The run: {', '.join(question['run_states'])}."
        tasks = "".join(f'        {literal(task)}: "",\n' for task in question["tasks"])
        return advice, f'{{\n    "tasks": {{\n{tasks}    }},\n    "run_state": "",\n}}'
    if kind == "dates":
        lines = (f'    "{each["key"]}": "",  # {each["label"]}: {each["example"]}\n' for each in question["blanks"])
        return "# Fill in each blank.", f"{{\n{''.join(lines).replace('`', '')}}}"
    if kind == "choice":
        several = question["several"]
        return ('# Give every right letter, as in ["a", "b"].', "[]") if several else ("# Give one letter.", '""')
    steps = "".join(f"    # {_STEPS[action]},\n" for action in question["allow"])
    return "# List what you do, in order. Without `run`, a step acts on every run.", f"[\n{steps}]"
