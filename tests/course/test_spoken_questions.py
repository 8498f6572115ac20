"""The spoken questions: every topic is there, and every answer is whole and backed."""

import re

import pytest

from dagschool.catalogue import EXERCISES
from dagschool_tools.course.verify import page_faults
from dagschool_tools.pages.course import Source

FOLDER = EXERCISES.parent / "docs/interview/questions"
PAGES = [Source(path) for path in sorted(FOLDER.glob("*.md")) if path.stem != "index"]
TOPICS = {
    *("DAG basics", "Retries", "Sensors and late data", "Scheduler and executors", "Backfill", "Alerts and deadlines"),
    *("Idempotency", "Dates", "XCom", "Assets", "Other tools", "Mapping", "Trigger rules", "Pools", "Secrets"),
    *("Task states", "Testing", "Design", "Incidents"),
}
WORDS_IN_A_MINUTE = range(110, 151)


def sections(text, marker):
    """What stands under each heading of one level, by its title."""
    return dict(re.findall(rf"^{marker} (.+)\n((?:(?!#{{2,{len(marker)}}} ).*\n)*)", text, re.MULTILINE))


QUESTIONS = {question: answer for page in PAGES for question, answer in sections(page.text, "###").items()}


def faults(answer):
    opening, *folded = answer.strip().splitlines()
    if not opening.startswith("??? answer") or any(line and not line.startswith("    ") for line in folded):
        yield "not all of it is folded"
    words = " ".join(re.findall(r"^    > (.+)", answer, re.MULTILINE)).split()
    if len(words) not in WORDS_IN_A_MINUTE:
        yield f"{len(words)} words to say"
    parts = dict(
        re.findall(r"^    \*\*([^*]+)\.\*\*(.*?)(?=^    \*\*[^*]+\.\*\*|\Z)", answer, re.MULTILINE | re.DOTALL)
    )
    yield from (f"no {name!r}" for name in ("A senior adds", "The usual wrong answer") if not parts.get(name))
    if len(re.findall(r"^    - \*[^*]+\?\*\s+\S", parts.get("Follow-ups", ""), re.MULTILINE)) != 2:
        yield "not two follow-ups, each with its answer"
    proved = re.search(r"```python cell|\]\(\.\./\.\./lessons/[^)]+#", parts.get("See it run", ""))
    if not proved and "](https://" not in parts.get("Sources", ""):
        yield "neither a proof nor a source"


def test_there_are_fifty_questions_or_more_with_two_or_more_on_every_topic():
    counts = {name: len(sections(text, "###")) for page in PAGES for name, text in sections(page.text, "##").items()}
    assert counts.keys() == TOPICS
    assert min(counts.values()) >= 2
    assert sum(counts.values()) == len(QUESTIONS) >= 50


def test_every_answer_is_whole_and_has_a_proof_or_a_source():
    assert [f"{question}: {fault}" for question, answer in QUESTIONS.items() for fault in faults(answer)] == []


def test_the_index_counts_the_questions_rightly():
    index = Source(FOLDER / "index.md").text
    assert f"These {len(QUESTIONS)} questions" in index
    for page in PAGES:
        assert f"[{page.title}]({page.path.name}) | {len(sections(page.text, '###'))} |" in index


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.path.stem)
def test_its_cells_run(page):
    assert list(page_faults(page, [])) == []
