kind: dag
scenario:
  logical_date: 2026-03-10
  warehouse: |
    CREATE TABLE orders (day TEXT, item TEXT, amount INTEGER);
    CREATE TABLE sales (day TEXT, item TEXT, amount INTEGER);
    INSERT INTO orders VALUES
      ('2026-03-09', 'tea', -1), ('2026-03-10', 'tea', 4), ('2026-03-10', 'tea', 4), ('2026-03-10', 'sample', 0),
      ('2026-03-11', 'mug', 9), ('2026-03-12', 'tray', -15), ('2026-03-12', 'kettle', 40);
    INSERT INTO sales VALUES ('2026-03-09', 'tea', 4), ('2026-03-12', 'tray', 15);

cases:
  on 10 March: {}
  on 11 March: {logical_date: 2026-03-11}
  when an order is removed and the run is cleared a week later:
    steps: [{sql: DELETE FROM orders WHERE item = 'sample'}, {at: 2026-03-17 09:00, clear: [load]}]
  when every order is removed and the run is cleared:
    steps: [{sql: DELETE FROM orders}, {clear: [load]}]

must:
  - should: "`sales` should hold the day's orders once, and keep the other days."
    even_if: {flaky: [load]}
    states: {load: success}
    rows: sales
  - should: "`load` should get two retries."
    cases: {when `load` keeps failing: {fail: [load]}}
    tries: {load: 3}
  - should: It should fail with no retry, and leave `sales` as it was.
    cases:
      with a negative amount on 12 March: {logical_date: 2026-03-12}
      when the run of 12 March starts two days late: {steps: [{at: 2026-03-14 09:00, trigger: 2026-03-12}], logical_date: null}
      with an amount of -1 on 9 March: {logical_date: 2026-03-09}
    states: {load: failed}
    tries: {load: 1}
    rows: sales

right:
  classic:
    answer: |
      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG
      from airflow.sdk.exceptions import AirflowFailException

      def load(ds):
          rows = SqliteHook().get_records("SELECT * FROM orders WHERE day = ?", parameters=[ds])
          if any(amount < 0 for _, _, amount in rows):
              raise AirflowFailException("Negative")
          SqliteHook().run("DELETE FROM sales WHERE day = ?", parameters=[ds])
          for row in rows:
              SqliteHook().run("INSERT INTO sales VALUES (?, ?, ?)", parameters=row)

      with DAG("load", default_args={"retries": 2}):
          PythonOperator(task_id="load", python_callable=load)

wrong:
  only-inserts:
    edit: {"[DELETE, INSERT]": INSERT}
    gets: should hold the day's orders once
    belief: retry-is-clean
  deletes-before-the-check:
    edit: {"        if hook": "        hook.run(DELETE, parameters=[ds])\n        if hook"}
    gets: "With a negative amount on 12 March, `sales`"
    advice: A failed task is not rolled back. Check the orders before you delete anything.
  retries-bad-data:
    edit: {raise AirflowFailException: raise ValueError}
    gets: It should fail with no retry
    advice: Only `AirflowFailException` gives up the retries that are left.
