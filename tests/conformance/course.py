"""Every DAG in the course, with the scenarios that it is shown or checked under.

To have another part of the product confirmed on Airflow, write a function that yields its cases and add it to SOURCES.
"""

from itertools import islice

from dagschool.catalogue import exercise_ids, load_exercise
from dagschool.errors import Refusal
from dagschool.grading.situations import overlay, situations
from dagschool.simulation import load_for
from dagschool.simulation.scenario import named_tasks, require_tasks
from dagschool_tools.figures.options import scenarios
from dagschool_tools.pages.course import Source, lessons
from tests.conformance.cases import Case
from tests.conformance.real import ROOT

SITUATIONS_A_RULE = 2


def page_cases(page):
    for block in page.document.blocks:
        if block.body and (block.language == "python" or block.options.keys() & {"from", "file"}):
            name = f"{page.path.resolve().relative_to(ROOT)}:{block.line}"
            if "DAG(" in block.body or "@dag" in block.body:
                yield from (
                    Case(f"{name} {title}".strip(), block.body, each) for title, each in scenarios(block).items()
                )


def exercise_cases(exercise_id):
    exercise = load_exercise(exercise_id)
    check, scenario = exercise.check, exercise.check.get("scenario", {})
    if exercise.kind == "dag":
        yield Case(f"{exercise_id}: starter", check["starter"], scenario)
        yield Case(f"{exercise_id}: solution", check["solution"], scenario)
        for case, changes in check.get("cases", {}).items() if check.get("migration") else ():
            yield Case(
                f"{exercise_id}: original, {case}", check["starter"], overlay(scenario, changes | {"airflow2": True})
            )
        for rule in check["must"]:
            # A rule's named cases come first among its situations.
            count = max(SITUATIONS_A_RULE, len(rule.get("cases") or check.get("cases") or ()))
            for situation in islice(situations(check, rule), count):
                for role in ("starter", "solution") if _fits(check["starter"], situation) else ("solution",):
                    yield Case(f"{exercise_id}: {role}. {situation.describe()}", check[role], situation.scenario)
    elif "source" in check:
        yield Case(exercise_id, check["source"], scenario)
        if exercise.kind == "clear":
            steps = [*scenario.get("steps", ()), *exercise.solution]
            yield Case(f"{exercise_id}: solution", check["source"], scenario | {"steps": steps})


def _fits(starter, situation):
    """A situation may name a task that the learner has yet to write."""
    try:
        loaded = load_for(starter, situation.scenario).pick(situation.scenario.get("dag"))
        require_tasks({loaded.dag_id: loaded.graph}, [loaded.dag_id], named_tasks(situation.scenario))
    except Refusal:
        return False
    return True


def all_pages():
    for page in [*lessons(), *map(Source, sorted(ROOT.glob("docs/**/*.md")))]:
        yield from page_cases(page)


def all_exercises():
    for exercise_id in exercise_ids():
        yield from exercise_cases(exercise_id)


SOURCES = {"pages": all_pages, "exercises": all_exercises}
