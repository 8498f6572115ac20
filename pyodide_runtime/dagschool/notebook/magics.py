"""The cell magics: `%%dag`, `%%sql` and `%%check`."""

import re
import sys
from contextlib import suppress
from typing import Any

from dagschool import api
from dagschool.catalogue import load_exercise
from dagschool.errors import Refusal
from dagschool.loading import Project
from dagschool.loading.loader import MAX_OUTPUT_CHARACTERS
from dagschool.loading.output import CappedOutput
from dagschool.simulation import load_for, simulate_cell
from dagschool.sql.databases import database_names

_DAG_LINE = re.compile(r"\s*(?P<name>[^\W\d]\w*\b(?!\s*=))?[\s,]*(?P<scenario>.*)")


class Magics:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace

    def dag(self, line: str, cell: str) -> None:
        """%%dag [NAME] [KEY=VALUE, ...]

        Load this cell as a whole DAG file, and show its DAGs' runs under the scenario, such as `fail=["load"]`.
        NAME becomes a variable that holds the first DAG's result.
        """
        name, arguments = _DAG_LINE.findall(line)[0]
        self._namespace.pop(name, None)  # If the cell fails, nothing below may go on with its earlier result.
        scenario, source, printed = (
            self._scenario(arguments),
            Project.of_text(_whole(cell)),
            CappedOutput(MAX_OUTPUT_CHARACTERS),
        )
        try:
            bag = load_for(source, scenario, output=printed)
        finally:
            sys.stdout.write(str(printed))
        if simulation := simulate_cell(bag, scenario):
            (result := api.Result(source, simulation))._ipython_display_()
            if name:
                self._namespace[name] = result
        elif value := bag.files[0].value:
            print(value)

    def sql(self, line: str, cell: str) -> api.Rows:
        """%%sql [DATABASE]

        Query a result that a variable holds, or one of the course's databases. The default is `fixture`.
        """
        name = line.strip() or "fixture"
        if isinstance(result := self._namespace.get(name), api.Result):
            return result.query(_whole(cell))
        if name not in (known := database_names()):
            raise Refusal(f"Run the cell that starts with `%%dag {name}` first, or query one of {', '.join(known)}.")
        return api.query(_whole(cell), name)

    def check(self, line: str, cell: str) -> api.Verdict:
        """%%check EXERCISE

        Run this cell's DAG file, query or tests, and grade it as an answer to the exercise.
        """
        exercise, answer = load_exercise(line.strip()), _whole(cell)
        if "starter" not in exercise.check:
            raise Refusal(f'This exercise takes no code. Answer it with dagschool.check("{exercise.id}", ...).')
        verdict = api.Verdict(exercise, answer)
        if exercise.kind == "sql":
            with suppress(Refusal):  # The verdict says what is wrong.
                api.query(answer, exercise.question["database"])._ipython_display_()
        elif exercise.kind == "dag" and verdict:  # A wrong answer is shown the run that exposes it.
            api.run(answer, **exercise.question["scenario"])._ipython_display_()
        return verdict

    def _scenario(self, arguments: str) -> dict[str, Any]:
        try:
            return dict(eval(f"(lambda **keys: keys)({arguments})", self._namespace))
        except (SyntaxError, TypeError, NameError) as error:
            advice = 'Run the cells above first, and write the first line as `%%dag night fail=["load"], what_if=True`.'
            raise Refusal(f"The scenario cannot be read: {error}. {advice}") from None


def _whole(cell: str) -> str:
    """With a line in place of the magic's own, so that an error gives the line that the editor shows."""
    return "\n" + cell
