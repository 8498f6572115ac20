"""SQLExecuteQueryOperator with templates, parameters and several statements."""

from datetime import datetime

from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
from airflow.sdk import DAG, chain, task

SCENARIOS = {
    "once": {"warehouse": "CREATE TABLE sales (day TEXT, amount INTEGER); INSERT INTO sales VALUES ('2026-02-28', 5)"}
}
with DAG(
    "operator",
    schedule="@daily",
    start_date=datetime(2026, 3, 1),
    default_args={"conn_id": "warehouse"},
    params={"table": "sales"},
):

    def sql(name, text, **options):
        return SQLExecuteQueryOperator(task_id=name, sql=text, **options)

    steps = [
        sql("insert", "INSERT INTO {{ params.table }} VALUES ('{{ ds }}', 10);"),
        sql("named", "INSERT INTO sales VALUES (:day, :amount)", parameters={"day": "{{ ds }}", "amount": 20}),
        sql("select", "SELECT day, amount FROM sales WHERE amount > ? ORDER BY amount", parameters=[5]),
        sql("no_rows", "SELECT * FROM sales WHERE 0"),
        sql("listed", ["SELECT 1", "DELETE FROM sales WHERE amount = 5", "SELECT 2"]),
        sql("two_in_one", "INSERT INTO sales VALUES ('a', 1); INSERT INTO sales VALUES ('b', 2)"),
        sql("split", "INSERT INTO sales VALUES ('c;', 3); -- note\nSELECT count(*) FROM sales;", split_statements=True),
        sql("split_all", "SELECT 1; SELECT 2", split_statements=True, return_last=False),
        sql("half_done", ["INSERT INTO sales VALUES ('rolled back', 0)", "SELECT * FROM missing"]),
        sql(
            "half_done_autocommit",
            ["INSERT INTO sales VALUES ('autocommit', 0)", "SELECT * FROM missing"],
            autocommit=True,
        ),
        sql("handler", "SELECT count(*) FROM sales", handler=lambda cursor: cursor.fetchone()[0]),
        sql("silent", "SELECT 1", do_xcom_push=False),
        sql("now", "SELECT date('now'), CURRENT_TIMESTAMP"),
        sql("create", "CREATE TABLE IF NOT EXISTS totals AS SELECT sum(amount) AS total FROM sales"),
    ]
    for step in steps:
        step.trigger_rule = "all_done"
    chain(*steps)

    @task
    def use(rows):
        print(rows)

    use(steps[2].output)
