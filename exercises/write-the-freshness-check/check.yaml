kind: dag
rewrite: [check_fresh]
scenario:
  logical_date: 2026-03-12 07:00
  warehouse: |
    CREATE TABLE loads (day TEXT, row_count INTEGER, loaded_at TEXT);
    INSERT INTO loads VALUES ('2026-03-09', 52, '2026-03-09 23:01:00'), ('2026-03-10', 47, '2026-03-10 23:01:00');

explore:
  runs: [scheduled, late, backfill]
  clear: [check_fresh]
  tables:
    loads:
      columns: {day: day, row_count: [0, 47], loaded_at: time}
      key: day

must:
  - should: Yesterday has not been loaded, so the check should fail.
    cases:
      on 12 March, with loads up to the 10th: {}
      after a backfill of February ran overnight:
        warehouse: INSERT INTO loads VALUES ('2026-02-01', 60, '2026-03-11 23:30:00')
      when nothing has ever been loaded: {warehouse: DELETE FROM loads}
      when the check of 12 March is rerun after later days were loaded:
        steps:
          - {at: 2026-03-14 08:00, sql: "INSERT INTO loads VALUES ('2026-03-13', 41, '2026-03-13 23:01:00')"}
          - {at: 2026-03-14 09:00, clear: [check_fresh]}
    states: {check_fresh: failed}

  - should: Yesterday has been loaded, so the check should pass.
    cases:
      on 11 March, with loads up to the 10th: {logical_date: 2026-03-11 07:00}
      after a day with no sales:
        warehouse: INSERT INTO loads VALUES ('2026-03-11', 0, '2026-03-11 23:01:00')
      on the first of a month:
        logical_date: 2026-04-01 07:00
        warehouse: INSERT INTO loads VALUES ('2026-03-31', 38, '2026-04-01 02:00:00')
      when the check of 11 March is rerun days later:
        logical_date: 2026-03-11 07:00
        steps:
          - {at: 2026-03-14 08:00, sql: "INSERT INTO loads VALUES ('2026-03-13', 41, '2026-03-13 23:01:00')"}
          - {at: 2026-03-14 09:00, clear: [check_fresh]}
    states: {check_fresh: success}

  - should: It should fail unless `loads` has the day before the run's own.
    states: [check_fresh]

right:
  a-check-operator:
    answer: |
      from datetime import datetime

      from airflow.providers.common.sql.operators.sql import SQLCheckOperator
      from airflow.sdk import DAG

      with DAG("watch_sales", schedule="0 7 * * *", start_date=datetime(2026, 3, 1)):
          SQLCheckOperator(
              task_id="check_fresh",
              conn_id="sqlite_default",
              sql="SELECT COUNT(*) FROM loads WHERE day = '{{ macros.ds_add(ds, -1) }}'",
          )

wrong:
  by-when-it-ran:
    edit: {"WHERE day =": "WHERE date(loaded_at) ="}
    gets: After a backfill of February ran overnight, `check_fresh` ends `success`
    advice: Something was loaded recently, but it was not yesterday's data.
  zero-is-missing:
    edit: {"WHERE day =": "WHERE row_count > 0 AND day ="}
    gets: After a day with no sales, `check_fresh` ends `failed`
    advice: A marker with 0 rows says that the day was loaded.
  the-newest-day:
    edit: {"FROM loads WHERE": "FROM (SELECT MAX(day) AS day FROM loads) WHERE"}
    gets: When the check of 11 March is rerun days later, `check_fresh` ends `failed`
    advice: By then the clock has moved on, and later days are in the table. Ask for the run's own yesterday.
  only-prints:
    edit: {raise ValueError: print}
    gets: with loads up to the 10th, `check_fresh` ends `success`
    advice: A task fails only if it raises an error.
