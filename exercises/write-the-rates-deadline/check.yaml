kind: dag
scenario:
  warehouse: |
    CREATE TABLE rates (day TEXT, rate REAL);
    INSERT INTO rates VALUES ('2026-03-09', 1.08), ('2026-03-12', 1.1);
  steps: [{at: 2026-03-10 06:00, trigger: 2026-03-10}]

must:
  - should: It should use the new rate, and publish.
    cases:
      when the rate is already there: {steps: [{at: 2026-03-16 06:00, trigger: 2026-03-12}]}
      when the rate comes after 1 hour and 49 minutes:
        steps: [{at: 2026-03-10 06:00, trigger: 2026-03-10}, {at: 2026-03-10 07:49:30, sql: "INSERT INTO rates VALUES ('2026-03-10', 1.09)"}]
    states: {wait_for_rate: success, use_new_rate: success, publish: success}
    never_runs: [use_old_rate]
    run_state: success
  - should: It should give up after two hours, use the old rate, and publish.
    cases:
      when the rate comes after two and a half hours:
        steps: [{at: 2026-03-10 06:00, trigger: 2026-03-10}, {at: 2026-03-10 08:30, sql: "INSERT INTO rates VALUES ('2026-03-10', 1.09)"}]
    states: {use_old_rate: success, publish: success}
    never_runs: [use_new_rate]
    run_state: success
  - should: The sensor should look at least every ten minutes.
    cases:
      when the rate comes just after 06:02:
        steps: [{at: 2026-03-10 06:00, trigger: 2026-03-10}, {at: 2026-03-10 06:02:30, sql: "INSERT INTO rates VALUES ('2026-03-10', 1.09)"}]
    rows:
      of: the list of late sensors
      says: "`wait_for_rate` is still waiting at 06:14"
      query: SELECT ended_at FROM metadata.task_instances WHERE task_id = 'wait_for_rate' AND time(ended_at) > '06:14'
      are: []
  - should: Nothing should be published after a failure.
    cases:
      when the rate is already there: {steps: [{at: 2026-03-16 06:00, trigger: 2026-03-12}]}
      when the rate comes too late:
        steps: [{at: 2026-03-10 06:00, trigger: 2026-03-10}, {at: 2026-03-10 08:30, sql: "INSERT INTO rates VALUES ('2026-03-10', 1.09)"}]
    when: {fail: [use_new_rate, use_old_rate]}
    never_runs: [publish]

right:
  taskflow-sensor-that-fails:
    answer: |
      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import dag, task

      def step(name, rule):
          return PythonOperator(task_id=name, python_callable=lambda: print(name), trigger_rule=rule)

      @dag
      def prices():
          @task.sensor(poke_interval=600, timeout=7200, mode="reschedule")
          def wait_for_rate(ds):
              return bool(SqliteHook().get_first("SELECT 1 FROM rates WHERE day = ?", parameters=[ds]))

          wait_for_rate() >> [step("use_new_rate", "all_success"), step("use_old_rate", "one_failed")] >> step("publish", "one_success")

      prices()

wrong:
  waits-for-a-failure:
    edit: {all_skipped: one_failed}
    gets: "`use_old_rate` ends `skipped`"
    belief: states-alike
  both-rates:
    edit: {all_skipped: none_failed}
    gets: "`use_old_rate` still runs"
    advice: "`none_failed` is met by a success too."
  default-join:
    edit: {'(trigger_rule="none_failed_min_one_success")': ""}
    gets: "`publish` ends `skipped`"
    belief: join-runs

equivalent:
  "use_new_rate: emptied": The prompt leaves open what it does.
  "use_old_rate: emptied": The prompt leaves open what it does.
  "publish: emptied": The prompt leaves open what it does.
  "publish: rule none_failed": One of the two always runs.
  "publish: rule one_success": Only one of the two runs, so one success means that it succeeded.
  "daily_prices: add use_new_rate >> use_old_rate": It is skipped exactly when the sensor is.
