"""A search for one of Airflow's terms, or for an exercise, leads to the lesson that teaches it."""

from playwright.sync_api import expect

from dagschool.catalogue import load_exercise
from dagschool_tools.pages.course import lessons

FIRST_FEW = 3
TAUGHT_IN = {
    "a-tasks-life": [
        *("DAG run", "task instance", "TaskFlow", "PythonOperator"),
        *("dependencies", "scheduler", "executor"),
    ],
    "upstream-failed-and-skipped": ["upstream_failed", "AirflowSkipException"],
    "retries-and-idempotency": ["retries", "idempotent", "default_args", "execution_timeout"],
    "the-green-run-that-failed": ["teardown", "watcher"],
    "clearing-and-rerunning": ["clear", "mark success"],
    "branches-skips-and-the-join": ["BranchPythonOperator", "@task.branch", "branching"],
    "trigger-rules-and-races": ["trigger rules"],
    "short-circuits": ["ShortCircuitOperator"],
    "alerts-and-freshness": ["SLA", "deadline", "on_failure_callback"],
    "mapped-tasks": ["dynamic task mapping"],
    "a-run-owns-a-time-range": ["logical date", "data interval", "Dagster"],
    "two-timetables": ["timetable"],
    "catchup-and-depends-on-past": ["catchup", "backfill", "depends_on_past", "paused"],
    "time-zones": ["DST", "time zone"],
    "operators-taskflow-and-xcom": ["operator", "XCom", "xcom_pull", "XComArg", "multiple_outputs"],
    "templates-params-and-connections": ["Jinja", "params", "Variables", "connection", "hook", "secrets backend"],
    "how-airflow-runs-your-file": ["DAG processor", "top-level code", "architecture", "import error", "dynamic DAG"],
    "task-groups-and-your-own-operator": ["task group", "TaskGroup", "custom operator", "BaseOperator"],
    "testing-a-dag": ["pytest", "DagBag", "unit test"],
    "sensors-and-late-data": ["sensor"],
    "assets": ["asset", "outlets"],
    "waiting-and-triggering": ["ExternalTaskSensor", "TriggerDagRunOperator"],
    "pools-slots-and-deferring": ["pools", "deferrable", "triggerer"],
}


def first_results(page, query):
    """The addresses in the first few results. A result is a page with its matching sections."""
    box, results = page.get_by_role("textbox", name="Search"), page.locator(".md-search-result__item")
    for text in ("", query):
        box.fill(text)
        box.press("End")  # Material searches when a key comes up.
        expect(results.first).to_be_visible(visible=bool(text))
    return [
        address
        for result in results.all()[:FIRST_FEW]
        for address in result.locator("a").evaluate_all("links => links.map(link => link.href)")
    ]


def test_a_term_leads_to_its_lesson(page):
    page.goto("reference/")
    found = {(term, lesson): first_results(page, term) for lesson, terms in TAUGHT_IN.items() for term in terms}
    assert [term for (term, lesson), links in found.items() if not any(f"/{lesson}/" in link for link in links)] == []


def test_a_title_leads_to_its_exercise(page):
    page.goto("reference/")
    titles = {each: load_exercise(each).title for lesson in lessons() for each in lesson.exercises[::3]}
    found = {each: first_results(page, title) for each, title in titles.items()}
    assert [titles[each] for each in titles if not any(x.endswith(f"#exercise-{each}") for x in found[each])] == []
