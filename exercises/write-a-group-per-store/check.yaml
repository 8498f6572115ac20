kind: dag
scenario: {variables: {north: "[120, 80]", south: "[45]"}}

must:
  - should: Each group should extract and add up its own store, and `compare` should return north minus south.
    cases:
      with the north store ahead: {}
      with no orders in the north store: {variables: {north: "[]", south: "[9, 9, 30]"}}
    returns: [north.extract, south.extract, north.total, south.total, compare]
  - should: Each total should wait for its own `extract`, and `compare` for both totals.
    needs: {north.total: [north.extract], south.total: [south.extract], compare: [north.total, south.total]}
  - should: Neither store should wait for the other.
    independent: {north.total: [south.extract], south.total: [north.extract]}

right:
  classic:
    answer: |
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG, TaskGroup, Variable

      def extract(store):
          return Variable.get(store, deserialize_json=True)

      def total(store, ti):
          return sum(ti.xcom_pull(task_ids=f"{store}.extract"))

      def compare(ti):
          return ti.xcom_pull(task_ids="north.total") - ti.xcom_pull(task_ids="south.total")

      with DAG("stores"):
          last = PythonOperator(task_id="compare", python_callable=compare)
          for store in "north", "south":
              with TaskGroup(store) as group:
                  first = PythonOperator(task_id="extract", python_callable=extract, op_args=[store])
                  first >> PythonOperator(task_id="total", python_callable=total, op_args=[store])
              group >> last

wrong:
  copied-name:
    edit: {'"south")("south")': '"south")("north")'}
    gets: "`south.extract` returns `[120, 80]`"
    advice: Both groups read the same Variable. Pass each its own store.
  pulls-without-the-prefix:
    edit: {"total(amounts):": "total(amounts, ti):", "sum(amounts)": 'sum(ti.xcom_pull(task_ids="extract") or [])'}
    gets: "`north.total` returns `0`"
    advice: Inside a group, the id is `north.extract`. `xcom_pull` finds nothing under `extract`.
  one-group-id:
    edit: {'.override(group_id="south")': ""}
    gets: no task `south.extract`
