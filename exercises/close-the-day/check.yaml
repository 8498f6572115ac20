kind: dag

scenario:
  steps: [&first {dag: close_day, at: 2026-03-01 23:00, unpause_until: 2026-03-01 23:30}]

must:
  - should: "`close_day` should run at 23:00 UTC each day from 1 March 2026, with no catchup."
    dag: close_day
    cases:
      when unpaused on 27 February: {steps: [{dag: close_day, at: 2026-02-27 09:00, unpause_until: 2026-03-03 09:00}]}
      when unpaused on 10 April: {steps: [{dag: close_day, at: 2026-04-10 09:00, unpause_until: 2026-04-10 10:00}]}
    dates: [logical_date, run_after]

  - should: The three tasks should succeed, and print what the prompt asks.
    dag: close_day
    states: {add_up: success, start_export: success, lock_day: success}
    prints: {add_up: Added up, lock_day: Locked}

  - should: "`export_ledger` should run only when it is triggered."
    dag: export_ledger
    cases: {when only `export_ledger` is unpaused: {steps: [{dag: export_ledger, at: 2026-03-10 09:00, unpause_until: 2026-03-12 09:00}]}}
    runs: 0

  - should: "`export` should return the day of the run that triggered it."
    dag: export_ledger
    cases:
      on 1 March: {}
      when the run for 30 April starts on 4 May: {steps: [{dag: close_day, at: 2026-05-04 09:00, trigger: 2026-04-30 23:00}]}
    runs: 1
    returns: [export]

  - should: Nothing should be exported unless `add_up` succeeded.
    dag: close_day
    needs: {start_export: [add_up], lock_day: [start_export]}

  - should: A failed export should fail the parent's run, and the day should not be locked.
    dag: close_day
    when: {fail: [export_ledger/export]}
    never_runs: [lock_day]
    run_state: failed

  - should: The day should be locked only after the export.
    dag: close_day
    when: {slow: [export_ledger/export]}
    states: {lock_day: success}
    rows:
      of: the list of early locks
      says: "`lock_day` starts before `export` has ended"
      query: |
        SELECT locked.started_at FROM metadata.task_tries AS locked, metadata.task_tries AS export
        WHERE locked.task_id = 'lock_day' AND export.task_id = 'export' AND locked.started_at < export.ended_at
      are: []

  - should: A clear of `start_export` should export the day again.
    dag: close_day
    cases:
      when `start_export` is cleared with its downstream two days later:
        steps: [*first, {dag: close_day, at: 2026-03-03 09:00, clear: [start_export], downstream: true}]
    states: {start_export: success, lock_day: success}
    rows:
      of: the number of exports
      says: "`export` does not succeed exactly twice"
      query: SELECT count(*) FROM metadata.task_tries WHERE task_id = 'export' AND state = 'success'
      are: [[2]]

  - should: If `export_ledger` is paused, `start_export` should fail at once, and create no run.
    dag: close_day
    cases: {when `export_ledger` is paused: {steps: [{dag: export_ledger, paused: true}, *first]}}
    states: {start_export: failed}
    rows:
      of: the list of exports
      says: "`export_ledger` gets a run"
      query: SELECT run_id FROM metadata.orchestrator_runs WHERE dag_id = 'export_ledger'
      are: []

right:
  classic-with-one-run-for-each-day:
    answer: |
      import pendulum
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
      from airflow.sdk import DAG

      with DAG("export_ledger", schedule=None):
          PythonOperator(task_id="export", python_callable=lambda ds: ds)

      with DAG("close_day", schedule="0 23 * * *", start_date=pendulum.datetime(2026, 3, 1), catchup=False):
          add_up = PythonOperator(task_id="add_up", python_callable=lambda: print("Added up"))
          lock = PythonOperator(task_id="lock_day", python_callable=lambda: print("Locked"))
          add_up >> TriggerDagRunOperator(
              task_id="start_export", trigger_dag_id="export_ledger", logical_date="{{ logical_date }}",
              trigger_run_id="for_{{ ds }}", reset_dag_run=True, wait_for_completion=True, deferrable=True,
              fail_when_dag_is_paused=True,
          ) >> lock

wrong:
  forgets:
    edit: {"        wait_for_completion=True,\n": ""}
    gets: "`lock_day` still runs"
    advice: By default, the operator succeeds as soon as it has created the run.
  its-own-ds:
    edit: {"export(dag_run)": export(ds), 'dag_run.conf["day"]': ds}
    gets: starts on 4 May
    advice: A triggered run does not inherit its parent's logical date.
  the-same-date-twice:
    edit: {"wait_for_completion=True,": 'wait_for_completion=True, logical_date="{{ logical_date }}",'}
    gets: "`start_export` ends `failed`, not `success`"
    advice: The child already has a run for that date. Reset that run, or pass the day in `conf`.
  skips-the-rerun:
    edit: {"wait_for_completion=True,": 'wait_for_completion=True, trigger_run_id="{{ ds }}", skip_when_already_exists=True,'}
    gets: "`start_export` ends `skipped`, not `success`"
  accepts-a-failure:
    edit: {"wait_for_completion=True,": 'wait_for_completion=True, allowed_states=["success", "failed"], failed_states=[],'}
    gets: "`lock_day` still runs"
