kind: dag

scenario:
  warehouse: |
    CREATE TABLE orders (day TEXT, amount INTEGER);
    INSERT INTO orders VALUES ('2026-03-01', 30), ('2026-03-01', 45), ('2026-03-02', 20), ('2026-03-02', NULL);
  steps:
    - {dag: load_orders, trigger: 2026-03-01}
    - {dag: load_orders, trigger: 2026-03-02}
    - {dag: load_orders, trigger: 2026-03-03}

must:
  - should: A day with checked orders should get one report, whatever happens to `archive`.
    dag: sales_report
    cases: &good
      on a day with two good orders: {steps: [{dag: load_orders, trigger: 2026-03-01}]}
      on a day with one order, of 0:
        warehouse: INSERT INTO orders VALUES ('2026-03-03', 0)
        steps: [{dag: load_orders, trigger: 2026-03-03}]
    even_if: {fail: [load_orders/archive]}
    runs: 1
    states: {send: success}

  - should: Orders that fail the check should start no report.
    dag: sales_report
    cases: &bad
      on a day when an order has no amount:
        warehouse: INSERT INTO orders VALUES ('2026-03-09', 12), ('2026-03-09', NULL)
        steps: [{dag: load_orders, trigger: 2026-03-09}]
    runs: 0

  - should: A day with no orders should start no report.
    dag: sales_report
    cases: &empty
      on a day with no orders:
        warehouse: DELETE FROM orders WHERE day = '2026-03-01'
        steps: [{dag: load_orders, trigger: 2026-03-01}]
    runs: 0

  - should: A day with no orders is no failure, and its files should be archived.
    dag: load_orders
    cases: *empty
    states: {archive: success}
    run_state: success

  - should: Orders that fail the check should fail the run, and should not be archived.
    dag: load_orders
    cases: *bad
    run_state: failed
    never_runs: [archive]

  - should: There should be no report unless the orders were counted and checked.
    dag: sales_report
    cases: *good
    when: {fail: [load_orders/count_orders, load_orders/check]}
    max_faults: 1
    runs: 0

  - should: The report should stay scheduled on the asset.
    dag: sales_report
    cases: *good
    rows:
      of: the list of run types
      says: no asset event creates the report's run
      query: SELECT run_type FROM metadata.orchestrator_runs WHERE dag_id = 'sales_report'
      are: [[asset_triggered]]

right:
  a-short-circuit-before-an-empty-operator:
    edit:
      "import DAG, Asset, task\n": "import DAG, Asset, task\nfrom airflow.providers.standard.operators.empty import EmptyOperator\n"
      "@task(outlets=[orders])": "@task.short_circuit"
      "if count == 0:\n            raise AirflowSkipException(\"No orders today\")": return count > 0
      "checked >> announce(count)": checked >> announce(count) >> EmptyOperator(task_id="ready", outlets=[orders])

wrong:
  outlet-on-the-check:
    edit_starter: {"@task(outlets=[orders])": "@task", "@task\n    def check": "@task(outlets=[orders])\n    def check"}
    gets: On a day with no orders, the DAG `sales_report` gets 1 run, not 0
    advice: The task with the outlet succeeds on an empty day too. Which state emits no event and fails nothing?
  beside-the-check:
    edit: {"checked >> announce(count)": announce(count)}
    gets: an order has no amount, the DAG `sales_report` gets 1 run
    advice: The task with the outlet has to be downstream of `check`.
  after-the-archive:
    edit: {"checked >> archive()\n    checked >> announce": "checked >> archive() >> announce"}
    gets: fails, the DAG `sales_report` gets 0 runs, not 1
  fails-on-an-empty-day:
    edit: {"raise AirflowSkipException": raise ValueError}
    gets: the run ends `failed`
