"""Checks an answer to one of the course's exercises, with the checker that the lesson pages use."""

from collections.abc import Iterator
from typing import Any

from markupsafe import Markup

from dagschool import grading
from dagschool.api import pictures
from dagschool.api.html import Displayable, Output, badge, html, listing, paragraph, prose, strong, table
from dagschool.catalogue import Exercise
from dagschool.grading.verdict import Table

LABELS = {"pass": ("Passed", "success"), "fail": ("Not yet", "failed"), "error": ("Cannot be checked", "up_for_retry")}


class Verdict(Displayable):
    """True only if the answer passes. `verdict` is `pass`, `fail`, or `error` for one that cannot be run."""

    def __init__(self, exercise: Exercise, answer: Any) -> None:
        self._exercise, self._found = exercise, grading.grade(exercise.check, answer)
        self.exercise_id = exercise.id
        self.verdict: str = self._found["verdict"]
        self.message: str = self._found["message"]

    def __bool__(self) -> bool:
        return self.verdict == "pass"

    def __repr__(self) -> str:
        return f"<Verdict {self.verdict}: {self.message}>"

    def _outputs(self) -> Iterator[Output]:
        yield html(paragraph(badge(*LABELS[self.verdict]), prose(self.message)), *self._remarks())
        if replay := self._found.get("replay"):
            dag = replay["dag"]
            yield from pictures.draw_run(dag, dag["runs"][replay["run"]]) if dag["runs"] else pictures.draw_runs(dag)
        if self:
            yield {"text/markdown": self._exercise.explanation}

    def _remarks(self) -> Iterator[Markup]:
        found = self._found
        if "advice" in found:
            yield paragraph(prose(found["advice"]))
        if belief := found.get("belief"):
            yield paragraph(strong("A common belief:"), prose(f"“{belief['belief']}” {belief['truth']}"))
        if traceback := found.get("problem", {}).get("traceback"):
            yield listing(traceback)
        for choice in found.get("feedback", ()):
            if choice["text"] != self.message:
                yield paragraph(strong(f"{choice['key']}."), prose(choice["text"]))
        if wrong := [mark for mark in found.get("marks", ()) if not mark["right"]]:
            yield table(["", "You said", "It is"], [[mark["key"], mark["given"], mark["actual"]] for mark in wrong])
        if rows := found.get("rows"):
            yield from map(_evidence, (*rows["inputs"], rows["expected"], rows["actual"]))


def _evidence(found: Table) -> Markup:
    rows = [["≠" * (index in found["marked"]), *row] for index, row in enumerate(found["rows"])]
    more = paragraph(f"And {found['omitted']} more.") if found.get("omitted") else ""
    return paragraph(strong(found["title"])) + table(["", *found["columns"]], rows) + more
