kind: dag
scenario: {logical_date: 2026-04-01}

must:
  - should: On an ordinary weekday it should load the day, and publish.
    cases:
      on Monday 2 March: {logical_date: 2026-03-02}
      on Tuesday 31 March: {logical_date: 2026-03-31}
      on Thursday 12 March: {logical_date: 2026-03-12}
      when the run of Friday 13 March is cleared on Sunday:
        logical_date: 2026-03-13
        steps: [{at: 2026-03-15 09:00, clear: [choose], downstream: true}]
    states: {choose: success, load_day: success, close_month: skipped, publish: success}
  - should: On the 1st at a weekend it should close the month, and publish.
    cases:
      on Sunday 1 March: {logical_date: 2026-03-01}
      when the run of Saturday 1 August is cleared a week later:
        logical_date: 2026-08-01
        steps: [{at: 2026-08-08 09:00, clear: [choose], downstream: true}]
    states: {load_day: skipped, close_month: success, publish: success}
  - should: On the 1st on a weekday it should run both tasks, and publish.
    cases: {on Wednesday 1 April: {}, on Monday 1 June: {logical_date: 2026-06-01}}
    states: {load_day: success, close_month: success, publish: success}
  - should: With nothing chosen, `publish` should be skipped.
    cases: {on Saturday 7 March: {logical_date: 2026-03-07}, on Sunday 8 March: {logical_date: 2026-03-08}}
    states: {choose: success, load_day: skipped, close_month: skipped, publish: skipped}
  - should: Nothing should be published after a failure.
    cases: {on Wednesday 1 April: {}}
    when: {fail: [choose, load_day, close_month]}
    never_runs: [publish]
  - should: No path should run if the branch failed.
    when: {fail: [choose]}
    never_runs: [load_day, close_month]
  - should: "`publish` should wait for all the chosen tasks."
    waits: {publish: [load_day, close_month]}
  - should: The two tasks should run side by side.
    independent: {load_day: [close_month], close_month: [load_day]}

right:
  classic:
    answer: |
      from airflow.providers.standard.operators.empty import EmptyOperator
      from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator
      from airflow.sdk import DAG

      def pick(logical_date):
          wanted = {"load_day": logical_date.isoweekday() <= 5, "close_month": logical_date.day == 1}
          return [name for name in wanted if wanted[name]] or None

      with DAG("accounts"):
          work = [PythonOperator(task_id=name, python_callable=lambda: print("Done")) for name in ("load_day", "close_month")]
          publish = EmptyOperator(task_id="publish", trigger_rule="none_failed_min_one_success")
          BranchPythonOperator(task_id="choose", python_callable=pick) >> work >> publish

wrong:
  one-path-only:
    edit: {"if logical_date.day": "elif logical_date.day"}
    gets: On Wednesday 1 April, `close_month` ends `skipped`
    advice: Both conditions can hold on one day. Return a list of ids.
  default-join:
    edit: {'(trigger_rule="none_failed_min_one_success")': ""}
    gets: "`publish` ends `skipped`"
    belief: join-runs
  none-failed:
    edit: {none_failed_min_one_success: none_failed}
    gets: With nothing chosen
    advice: "`none_failed` is also met when every upstream task was skipped."
  one-success:
    edit: {none_failed_min_one_success: one_success}
    gets: Nothing should be published after a failure
    belief: rule-name

equivalent:
  "load_day: emptied": The prompt leaves open what it does.
  "close_month: emptied": The prompt leaves open what it does.
  "publish: emptied": The prompt leaves open what it does.
