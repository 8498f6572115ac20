kind: dag
rewrite: [load]

scenario:
  flaky: {load: 1}
  warehouse: |
    CREATE TABLE till (day TEXT, item TEXT, amount INTEGER);
    CREATE TABLE sales (day TEXT, item TEXT, amount INTEGER);
    INSERT INTO till VALUES
      ('2026-02-28', 'mug', 9),
      ('2026-03-01', 'kettle', 40), ('2026-03-01', 'tea', 4), ('2026-03-01', 'tea', 4),
      ('2026-03-02', 'teapot', 25), ('2026-03-03', 'tea', 4);
    INSERT INTO sales VALUES ('2026-02-28', 'mug', 8);

cases:
  after a try that is lost once it has written: {}
  after two lost tries: {flaky: {load: 2}}
  after `till` is corrected and the task is cleared:
    flaky: {load: 0}
    steps:
      - sql: UPDATE till SET amount = 35 WHERE item = 'kettle'; DELETE FROM till WHERE rowid = 3
      - clear: [load]
  after three days are backfilled and the middle one is cleared:
    flaky: {load: 0}
    steps:
      - backfill: [2026-03-01 23:00, 2026-03-03 23:00]
      - {clear: [load], run: 2026-03-02 23:00}
  after the day's only sale is cancelled and the task is cleared:
    flaky: {load: 0}
    logical_date: 2026-03-02 23:00
    steps:
      - sql: DELETE FROM till WHERE day = '2026-03-02'
      - clear: [load]

explore:
  runs: [scheduled, late, backfill]
  clear: [load]
  examples: 12
  tables:
    till:
      columns: &sale {day: day, item: [tea, mug], amount: [-4, 0, 4, 9]}
      corrected: true
    sales: {columns: *sale}

must:
  - should: A lost worker should still be made good by a retry.
    states: {load: success}

  - should: It should hold each loaded day exactly as `till` has it, and the other days as they were.
    rows: sales

  - should: The load should only read it.
    rows: till

right:
  one-transaction:
    edit_starter:
      '"INSERT INTO sales SELECT day, item, amount FROM till WHERE day = ?",': >-
        ["DELETE FROM sales WHERE day = ?", "INSERT INTO sales SELECT * FROM till WHERE day = ?"],
  sql-operator:
    answer: |
      from datetime import datetime

      from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator
      from airflow.sdk import DAG

      with DAG("load_sales", schedule="0 23 * * *", start_date=datetime(2026, 3, 1), default_args={"retries": 3}):
          SQLExecuteQueryOperator(
              task_id="load",
              conn_id="sqlite_default",
              sql=[
                  "DELETE FROM sales WHERE day = '{{ ds }}'",
                  "INSERT INTO sales SELECT * FROM till WHERE day = '{{ ds }}'",
              ],
          )

wrong:
  still-adds:
    edit_starter: {INSERT INTO: INSERT OR REPLACE INTO}
    gets: once it has written, `sales` holds 7 rows, not 4
    advice: The first try's rows are still there, and no key in `sales` would make new rows replace them.
    belief: retry-is-clean
  no-retries:
    edit_starter: {"(retries=2)": ""}
    gets: "`load` ends `failed`"
  empties-the-table:
    edit: {'"DELETE FROM sales WHERE day = ?", parameters=[ds]': '"DELETE FROM sales"'}
    gets: once it has written, `sales` holds 3 rows, not 4
    advice: A row is lost. Check that other days are left alone, and that two equal sales both count.
  skips-a-loaded-day:
    edit_starter: {"WHERE day = ?": "WHERE day = ? AND day NOT IN (SELECT day FROM sales)"}
    gets: the task is cleared, `sales` holds 4 rows, not 3
    advice: Leaving a loaded day alone survives a retry, but then no correction can ever get in.
  one-day-hard-coded:
    edit: {'day = ?", parameters=[ds])': 'day = ?", parameters=["2026-03-01"])'}
    gets: After three days are backfilled
  deletes-only-days-that-it-has-rows-for:
    edit: {"DELETE FROM sales WHERE day = ?": "DELETE FROM sales WHERE day = ? AND day IN (SELECT day FROM till)"}
    gets: After the day's only sale is cancelled
    advice: A day can be corrected to nothing. Delete the run's own day whether or not there is anything to insert.
