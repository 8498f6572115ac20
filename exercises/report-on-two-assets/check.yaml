kind: dag

scenario:
  steps:
    - &orders1 {dag: load_orders, trigger: 2026-03-01}
    - &orders2 {dag: load_orders, trigger: 2026-03-02}
    - &returns2 {dag: load_returns, trigger: 2026-03-02}

cases:
  after one load of orders: {steps: [*orders1]}
  after one load of returns: {steps: [*returns2]}
  after two loads of orders and one of returns: {}
  after returns, orders, orders and returns, each for another day:
    steps:
      - {dag: load_returns, trigger: 2026-04-28}
      - {dag: load_orders, trigger: 2026-04-29}
      - {dag: load_orders, trigger: 2026-04-30}
      - {dag: load_returns, trigger: 2026-05-01}
  after orders are loaded for 9 March, then twice for 2 March, and then returns arrive:
    steps:
      - {dag: load_orders, trigger: 2026-03-09}
      - *orders2
      - {dag: load_orders, clear: [save], run: 2026-03-02}
      - *returns2

must:
  - should: "`net_sales` should run when both orders and returns are new."
    dag: net_sales
    runs: as_solution
    states: {build: success}
  - should: "`build` should return the days of the orders that are new, sorted and each once."
    dag: net_sales
    runs: as_solution
    returns: [build]
  - should: "`dashboard` should run after every load, and `refresh` should print `Refreshed`."
    dag: dashboard
    runs: as_solution
    states: {refresh: success}
    prints: {refresh: Refreshed}
  - should: A load that fails or skips should start nothing.
    dag: dashboard
    cases:
      after a load of orders: {steps: [*orders1]}
      after a load of returns: {steps: [*returns2]}
    when: {fail: [load_orders/save, load_returns/save]}
    max_faults: 1
    runs: 0
  - should: "`net_sales` should not run without both loads."
    dag: net_sales
    cases: {after one load of each: {steps: [*orders2, *returns2]}}
    when: {fail: [load_orders/save, load_returns/save]}
    max_faults: 1
    runs: 0
  - should: Both consumers should be scheduled on assets.
    dag: dashboard
    cases: {"": {}}
    rows:
      of: the list of run types
      says: a consumer's run is not created by an asset event
      query: SELECT DISTINCT run_type FROM metadata.orchestrator_runs WHERE dag_id IN ('dashboard', 'net_sales')
      are: [[asset_triggered]]

right:
  classic:
    answer: |
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG, Asset

      sold, returned = Asset("s3://shop/sold"), Asset("s3://shop/returned")

      def save(**context):
          context["outlet_events"][sold].extra["date"] = context["ds"]

      def build(**context):
          return sorted(set(e.extra["date"] for e in context["triggering_asset_events"][sold]))

      with DAG("dashboard", schedule=returned | sold):
          PythonOperator(task_id="refresh", python_callable=lambda: print("Refreshed"))
      with DAG("net_sales", schedule=[sold, returned]):
          PythonOperator(task_id="build", python_callable=build)
      with DAG("load_orders", schedule=None):
          PythonOperator(task_id="save", python_callable=save, outlets=[sold])
      with DAG("load_returns", schedule=None):
          PythonOperator(task_id="save", python_callable=lambda: None, outlets=[returned])

wrong:
  the-word-and:
    edit: {orders & returns: orders and returns}
    gets: After one load of returns, the DAG `net_sales` gets 1 run, not 0
    advice: This schedule waits for the returns alone. Python's `and` gives only its last value, so write `&`.
  a-list-for-either:
    edit: {orders | returns: "[orders, returns]"}
    gets: the DAG `dashboard` gets 0 runs, not 1
    advice: A list of assets means all of them.
  only-the-last-event:
    edit: {"for event in events": "for event in events[-1:]"}
    gets: where it should return
    advice: One run can take several events of the same asset.
  reads-ds:
    edit: {"def build(triggering_asset_events):": "def build(triggering_asset_events, **context):", 'event.extra["day"]': 'context["ds"]'}
    gets: "`build` ends `failed`"
    advice: An asset-triggered run has no `ds`. The producer has one, and can put it in the event's extra.
  a-day-twice:
    edit: {'{event.extra["day"] for event in events}': 'event.extra["day"] for event in events'}
    gets: then twice for 2 March
    advice: A task that is cleared emits another event for the same day.

equivalent:
  "save: emptied (2)": The prompt asks for no work from this task.
