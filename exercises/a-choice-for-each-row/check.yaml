kind: dag
rewrite: [load]
scenario:
  warehouse: |
    CREATE TABLE till (id INTEGER, day TEXT, price INTEGER, voucher INTEGER);
    CREATE TABLE sales (id INTEGER PRIMARY KEY, paid INTEGER);
    INSERT INTO till VALUES
      (1, '2026-03-01', 40, 1), (2, '2026-03-01', 25, 0), (3, '2026-03-01', 9, 0),
      (4, '2026-03-02', 12, 0), (5, '2026-03-03', 30, 1);

cases:
  on a day when one sale of three has a voucher: {}
  on a day with no vouchers: {logical_date: 2026-03-02 23:00}
  on a day when every sale has one: {logical_date: 2026-03-03 23:00}
  on a day with no sales: {logical_date: 2026-03-04 23:00}
  after `load` is cleared: {steps: [{clear: [load]}]}

explore:
  runs: [scheduled, late, backfill]
  consecutive: 2
  examples: 12
  tables:
    till:
      columns: {id: id, day: day, price: [5, 6, 9, 25, 40, 120], voucher: [0, 1]}

must:
  - should: It should hold the day's sales, with 5 off only where there was a voucher.
    rows: sales

  - should: One task should do the load in every DAG run.
    states: {load: success}

  - should: The graph should look the same in every DAG run.
    rows:
      of: the list of skipped tasks
      query: SELECT task_id FROM metadata.task_instances WHERE state = 'skipped'
      are: []

right:
  arithmetic-in-an-operator:
    answer: |
      from datetime import datetime

      from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
      from airflow.sdk import DAG

      with DAG("load_sales", schedule="0 23 * * *", start_date=datetime(2026, 3, 1)):
          SQLExecuteQueryOperator(
              task_id="load",
              conn_id="sqlite_default",
              sql="REPLACE INTO sales SELECT id, price - 5 * voucher FROM till WHERE day = '{{ ds }}'",
          )

wrong:
  only-the-voucher-rows:
    edit: {"WHERE day = ?": "WHERE day = ? AND voucher = 1"}
    gets: "`sales` holds 1 row, not 3"
    advice: A `WHERE` drops the other sales. They should be loaded too, at their full price.
  keeps-the-branch:
    edit_starter: {price - 5: price - 5 * voucher}
    gets: "`load` ends `skipped`"
    advice: The figures are right. But the query that handles vouchers handles a day without them too, so the branch can go.
  a-plain-insert:
    edit: {"ON CONFLICT (id) DO UPDATE SET paid = excluded.paid": ""}
    gets: After `load` is cleared, `load` ends `failed`
    advice: The day's rows are already there, and `id` is the key. Keep the `ON CONFLICT` clause.
