kind: dag
scenario:
  steps: [{trigger: 2026-03-10}]
  warehouse: |
    CREATE TABLE orders (day TEXT, store TEXT, amount INTEGER);
    INSERT INTO orders VALUES
      ('2026-03-09', 'north', 7), ('2026-03-10', 'north', 40), ('2026-03-10', 'north', 40), ('2026-03-11', 'north', 5),
      ('2026-03-10', 'south', 25), ('2026-03-10', 'King''s Cross', 120), ('2026-03-10', 'The "Old" Mill', 3),
      ('2026-03-10', '100% Tea', 9), ('2026-03-10', '100 Acre Tea', 60);

cases:
  on 10 March with no conf: {}
  on 9 March with no conf: {steps: [{trigger: 2026-03-09}]}
  for the store `south`: {steps: [{trigger: 2026-03-10, conf: {store: south}}]}
  for the store `King's Cross`: {steps: [{trigger: 2026-03-10, conf: {store: King's Cross}}]}
  for the store `The "Old" Mill`: {steps: [{trigger: 2026-03-10, conf: {store: The "Old" Mill}}]}
  for 9 March, triggered on 11 March: {steps: [{at: 2026-03-11 09:00, trigger: 2026-03-09}]}
  for the store `100% Tea`: {steps: [{trigger: 2026-03-10, conf: {store: 100% Tea}}]}
  on a day with no orders: {steps: [{trigger: 2026-03-01}]}

must:
  - should: It should return the chosen store's total for the run's date, or 0.
    states: {revenue: success}
    returns: [revenue]

right:
  classic:
    answer: |
      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG, Param

      def total(day, store):
          rows = SqliteHook().get_records("SELECT amount FROM orders WHERE day = ? AND store = ?", [day, store])
          return sum(amount for amount, in rows)

      with DAG("report", params={"store": Param("north", type="string")}):
          PythonOperator(task_id="revenue", python_callable=total, op_args=["{{ ds }}", "{{ params.store }}"])

wrong:
  pastes-the-name:
    edit: {'SQL, parameters=[ds, params["store"]]': 'SQL.replace("?", "''%s''") % (ds, params["store"])'}
    gets: For the store `King's Cross`
    advice: The apostrophe ends the SQL string. Pass the name through `parameters`.
  template-in-the-body:
    edit: {"[ds, ": '["{{ ds }}", '}
    gets: "On 10 March with no conf, `revenue` returns `0`"
    advice: Airflow does not render a string inside a function. Use the `ds` from the context.
  null-for-no-orders:
    edit: {"coalesce(sum(amount), 0)": sum(amount)}
    gets: On a day with no orders
  like-for-equals:
    edit: {"store = ?": "store LIKE ?"}
    gets: For the store `100% Tea`
    advice: "`LIKE` reads `%` and `_` as wildcards. Compare the name with `=`."
