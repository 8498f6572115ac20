from dagschool.service import handle

SOURCE = """
from datetime import datetime
from airflow.sdk import dag, task

@dag(schedule="@daily", start_date=datetime(2026, 3, 1))
def nightly():
    @task(retries=1)
    def load(store):
        print(f"Loading {store}")

    @task
    def report():
        pass

    load.expand(store=["north", "south"]) >> report()

nightly()
"""
SCENARIO = {"fail": ["load[1]"], "warehouse": "CREATE TABLE sales (amount); INSERT INTO sales VALUES (7)"}


def run(query, source=SOURCE, **scenario):
    return handle({"op": "sql", "query": query, "database": {"source": source, "scenario": SCENARIO | scenario}})


def test_an_instance_shows_its_last_try_or_none():
    query = "SELECT task_id, map_index, state, try_number, duration_sec, started_at FROM task_instances"
    assert run(query)["rows"] == [
        ["load", 0, "success", 1, 60, "2026-03-01 00:00:00"],
        ["load", 1, "failed", 2, 60, "2026-03-01 00:06:00"],
        ["report", -1, "upstream_failed", 0, None, None],
    ]


def test_every_try_is_kept_with_its_log():
    query = "SELECT map_index, try_number, state, log LIKE 'Loading north%' FROM task_tries ORDER BY 1, 2"
    assert run(query)["rows"] == [[0, 1, "success", 1], [1, 1, "failed", 0], [1, 2, "failed", 0]]


def test_one_query_sees_the_graph_the_runs_the_warehouse_and_the_clock():
    query = """SELECT upstream_task_id, downstream_task_id, mapped, r.state, amount, date('now')
        FROM task_edges JOIN tasks ON task_id = upstream_task_id, orchestrator_runs r, sales"""
    assert run(query)["rows"] == [["load", "report", 1, "failed", 7, "2026-03-01"]]


def test_a_run_without_a_logical_date_has_no_interval():
    query = "SELECT run_type, logical_date, data_interval_start FROM orchestrator_runs"
    assert run(query, steps=[{"trigger": None}])["rows"] == [["manual", None, None]]


def test_a_warehouse_table_may_have_the_name_of_a_metadata_table():
    result = run(
        "SELECT (SELECT COUNT(*) FROM tasks), COUNT(*) FROM metadata.tasks", warehouse="CREATE TABLE tasks (x)"
    )
    assert result["rows"] == [[0, 2]]


def test_a_broken_dag_is_not_blamed_on_a_line_of_the_query():
    error = run("SELECT 1", source="\n\nimport airflow.sdk\n1 / 0")["error"]
    assert "at line 4" in error["message"]
    assert error["line"] is None


def test_the_ready_made_tables_have_the_columns_of_simulated_ones():
    def columns(response):
        return {table["name"]: table["columns"] for table in response["schema"] if table["group"] == "metadata"}

    simulated = columns(run(""))
    assert columns(handle({"op": "sql", "query": "", "database": "shop"})) == simulated
    for name, fixed in columns(handle({"op": "sql", "query": "", "database": "fixture"})).items():
        assert simulated[name][: len(fixed)] == fixed
