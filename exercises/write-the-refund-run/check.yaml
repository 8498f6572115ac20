kind: dag
scenario:
  logical_date: 2026-03-10
  warehouse: |
    CREATE TABLE refunds (day TEXT, amount INTEGER);
    INSERT INTO refunds VALUES ('2026-03-10', 12), ('2026-03-10', 30), ('2026-03-12', 0);

must:
  - should: It should pay the refunds and close the day, with no page.
    cases:
      on a day with two refunds: {}
      when a day with one refund of 0 is cleared a week later:
        logical_date: 2026-03-12
        steps: [{at: 2026-03-19 09:00, clear: [any_refunds], downstream: true}]
    states: {pay_refunds: success, close_day: success, page: skipped}
    run_state: success
  - should: It should skip the payment and still close the day, with no page.
    cases: {on a day with no refunds: {logical_date: 2026-03-11}}
    states: {pay_refunds: skipped, close_day: success, page: skipped}
    run_state: success
  - should: "`close_day` should wait for `pay_refunds`."
    waits: {close_day: [pay_refunds]}
  - should: No refund should be paid after a failed check.
    when: {fail: [any_refunds]}
    never_runs: [pay_refunds]
  - should: The day should not be closed after a failure.
    when: {fail: [any_refunds, pay_refunds]}
    never_runs: [close_day]
  - should: Any failure should run `page`, and fail the DAG run.
    cases: {on a day with refunds: {}, on a day with no refunds: {logical_date: 2026-03-11}}
    when: {fail: [any_refunds, pay_refunds, close_day]}
    states: {page: [success, failed]}
    run_state: failed

right:
  classic-with-a-skip-and-a-second-leaf:
    answer: |
      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG
      from airflow.sdk.exceptions import AirflowSkipException

      def look(ds):
          if not SqliteHook().get_records("SELECT * FROM refunds WHERE day = ?", parameters=[ds]):
              raise AirflowSkipException("No refunds")

      def step(name, rule="all_success"):
          return PythonOperator(task_id=name, python_callable=lambda: print(name), trigger_rule=rule)

      with DAG("refunds"):
          first = PythonOperator(task_id="any_refunds", python_callable=look)
          first >> step("pay_refunds") >> step("close_day", "none_failed") >> [step("page", "one_failed"), step("done")]

wrong:
  skips-everything:
    edit: {"(ignore_downstream_trigger_rules=False)": ""}
    gets: "`close_day` ends `skipped`"
    belief: short-circuit-respects-rules
  a-green-page:
    edit: {raise RuntimeError: print}
    gets: the run ends `success`
    belief: green-is-clean
  closes-after-a-failure:
    edit: {none_failed: all_done}
    gets: should not be closed after a failure
    advice: "`all_done` accepts a failure as well as a skip."

equivalent:
  "pay_refunds: emptied": The prompt leaves open what it does.
  "close_day: emptied": The prompt leaves open what it does.
  "page: rule all_failed": It has only one upstream task.
