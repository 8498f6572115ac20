kind: dag

scenario:
  pools: {warehouse: 2, default_pool: 1}
  steps:
    - &reports {dag: reports, trigger: 2026-03-01}
    - &maintenance {dag: maintenance, at: 2026-03-01 00:30, trigger: 2026-03-01 00:30}

must:
  - should: Each task should run, and print `Finished` and its id.
    dag: reports
    states: {wait: success, finance: success, stock: success, send_stock: success}
    prints: {finance: Finished finance, stock: Finished stock, send_stock: Finished send_stock}
  - should: Each task of `maintenance` should run, and print `Finished` and its id.
    dag: maintenance
    states: {prepare: success, reindex: success}
    prints: {prepare: Finished prepare, reindex: Finished reindex}

  - should: "`wait` should end two hours after its run starts, or up to ten minutes later."
    dag: reports
    cases:
      in a run at midnight: {steps: [*reports]}
      in a run at 22:40: {steps: [{dag: reports, trigger: 2026-04-30 22:40}]}
    rows:
      of: the list of waits that end on time
      says: "`wait` does not end between 120 and 130 minutes into the run"
      query: |
        SELECT task_id FROM metadata.task_instances AS wait JOIN metadata.orchestrator_runs AS run USING (dag_id, run_id)
        WHERE task_id = 'wait' AND unixepoch(wait.ended_at) - unixepoch(run.started_at) BETWEEN 7200 AND 7860  -- the last poke takes a minute
      are: [[wait]]

  - should: "`wait` should hold no slot while it waits."
    dag: maintenance
    rows:
      of: the list of late tasks
      says: "`maintenance` starts at 00:30, and has not finished by 01:00"
      query: SELECT task_id FROM metadata.task_tries WHERE dag_id = 'maintenance' AND time(ended_at) > '01:00'
      are: []

  - should: With one slot, both reports should run, and `finance` should get the slot first.
    dag: reports
    cases:
      when `warehouse` has one slot: {pools: {warehouse: 1}, steps: [*reports]}
      when `warehouse` has one slot, and two runs start together:
        pools: {warehouse: 1}
        minutes: {reports/finance: 30}
        steps:
          - {dag: reports, at: 2026-03-05, trigger: 2026-03-01}
          - {dag: reports, at: 2026-03-05, trigger: 2026-03-02}
    states: {finance: success, stock: success}
    rows:
      of: the list of reports that start too early
      says: "`stock` starts before `finance` has ended"
      query: |
        SELECT stock.started_at FROM metadata.task_tries AS stock, metadata.task_tries AS finance
        WHERE stock.task_id = 'stock' AND finance.task_id = 'finance' AND stock.started_at < finance.ended_at
      are: []

  - should: "`finance` and `stock` should use the pool `warehouse`, and `wait` should not."
    dag: reports
    cases: {when `warehouse` has no slots: {pools: {warehouse: 0}, steps: [*reports]}}
    never_runs: [finance, stock]
    states: {wait: success}

  - should: "`send_stock` should not use the pool `warehouse`."
    dag: reports
    cases:
      when `warehouse` is set to 0 slots and `send_stock` is cleared:
        steps: [*reports, {suppose: {pools: {warehouse: 0}}}, {dag: reports, clear: [send_stock]}]
    states: {send_stock: success}

  - should: "`reindex` should take two slots of `warehouse`."
    dag: maintenance
    cases: {when `warehouse` has one slot: {pools: {warehouse: 1}, steps: [*maintenance]}}
    never_runs: [reindex]

  - should: "`prepare` should not use the pool `warehouse`."
    dag: maintenance
    cases: {when `warehouse` has no slots: {pools: {warehouse: 0}, steps: [*maintenance]}}
    states: {prepare: success}

  - should: The tasks should have the dependencies in the prompt, and no others.
    dag: reports
    cases: {"": {steps: [*reports]}}
    needs: {finance: [wait], stock: [wait], send_stock: [stock]}
    independent: {stock: [finance], send_stock: [finance], finance: [stock]}

  - should: "`reindex` should run only after `prepare` has succeeded."
    dag: maintenance
    cases: {"": {steps: [*maintenance]}}
    needs: {reindex: [prepare]}

right:
  classic-with-reschedule-mode:
    answer: |
      from datetime import timedelta
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.providers.standard.sensors.time_delta import TimeDeltaSensor
      from airflow.sdk import DAG

      def step(name, **options):
          return PythonOperator(task_id=name, python_callable=lambda: print("Finished", name), **options)

      with DAG("maintenance"):
          step("prepare") >> step("reindex", pool="warehouse", pool_slots=2)

      with DAG("reports"):
          wait = TimeDeltaSensor(task_id="wait", delta=timedelta(hours=2), mode="reschedule", poke_interval=600)
          wait >> step("stock", pool="warehouse") >> step("send_stock")
          wait >> step("finance", pool="warehouse", priority_weight=3)

wrong:
  pokes:
    edit: {", deferrable=True": ""}
    gets: has not finished by 01:00
    advice: In `poke` mode, the sensor holds the only slot of `default_pool`.
  no-priority:
    edit: {", priority_weight=10": ""}
    gets: "`stock` starts before `finance` has ended"
    advice: A task's priority includes the weights of its downstream tasks, so `stock` has 2 and `finance` has 1.
  equal-priority:
    edit: {priority_weight=10: priority_weight=2}
    gets: two runs start together
    advice: The two priorities are equal, because `stock` also gets the weight of `send_stock`.
  a-dependency-for-priority:
    edit: {", priority_weight=10": "", "wait >> [stock, finance]": "wait >> finance >> stock"}
    gets: "`reports/finance` fails"
    advice: A dependency also passes on failures. Use a priority to set only the order.
  one-slot:
    edit: {", pool_slots=2": ""}
    gets: "`reindex` still runs"
  pokes-seldom:
    edit: {deferrable=True: "mode='reschedule', poke_interval=22 * 60"}
    gets: does not end between 120 and 130 minutes

equivalent:
  "finance: 10 -> 11": Any priority above 2 is enough.
  "finance: 10 -> 9": Any priority above 2 is enough.
