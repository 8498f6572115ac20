kind: dag
scenario: {variables: {orders: "[[7, 120], [12, 80], [7, 45]]"}}

cases:
  with store 7 ahead: {}
  with store 12 ahead: {variables: {orders: "[[3, 50], [12, 30], [12, 30], [20, 5]]"}}
  with stores 12 and 7 tied: {variables: {orders: "[[12, 60], [7, 60], [30, 60], [2, 10]]"}}
  with only orders of 0: {variables: {orders: "[[12, 0], [7, 0]]"}}

must:
  - should: It should return the revenue of each store.
    returns: [add_up]
  - should: "`pick_best` should run only after `add_up` has succeeded."
    needs: {pick_best: [add_up]}
  - should: It should return the best store's number as an `int`, and the lowest number in a tie.
    returns: [pick_best]
  - should: With no orders, `add_up` should succeed and `pick_best` should be skipped.
    cases: {on a day with no orders: {variables: {orders: "[]"}}}
    states: {add_up: success, pick_best: skipped}

right:
  classic:
    answer: |
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG, Variable
      from airflow.sdk.exceptions import AirflowSkipException

      def add_up():
          orders = Variable.get("orders", deserialize_json=True)
          return {str(store): sum(a for s, a in orders if s == store) for store, _ in orders}

      def pick(revenue):
          if not revenue:
              raise AirflowSkipException
          return min((-total, int(store)) for store, total in revenue.items())[1]

      with DAG("best"):
          totals = PythonOperator(task_id="add_up", python_callable=add_up)
          PythonOperator(task_id="pick_best", python_callable=pick, op_args=[totals.output])

wrong:
  keys-stay-strings:
    edit: {"int(store)": store}
    gets: "returns `'7'`"
    advice: An XCom is stored as JSON, so the keys of a dictionary come back as strings.
  converts-too-late:
    edit: {"int(store)": store, "max(sorted(revenue), key=revenue.get)": "int(max(sorted(revenue), key=revenue.get))"}
    gets: With stores 12 and 7 tied
    advice: As strings, "12" sorts before "7". Convert the keys before you compare them.
  returns-none:
    edit: {'raise AirflowSkipException("No orders")': return None}
    gets: "`pick_best` ends `success`"
  no-revenue-for-no-orders:
    edit: {"if not stored:": "if not any(stored.values()):"}
    gets: With only orders of 0
    advice: An order of 0 is still an order. Skip only when the dictionary is empty.
