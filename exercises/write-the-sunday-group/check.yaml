kind: dag
scenario: {logical_date: 2026-03-08}

must:
  - should: On a Sunday it should run the group `full`, and then publish.
    cases:
      on Sunday 8 March: {}
      when the run of Sunday 5 April is cleared on the Tuesday after:
        logical_date: 2026-04-05
        steps: [{at: 2026-04-07 09:00, clear: [choose], downstream: true}]
    states: {choose: success, full.copy: success, full.swap: success, merge_changes: skipped, publish: success}
  - should: On other days it should run `merge_changes`, and then publish.
    cases: {on a Monday: {logical_date: 2026-03-09}, on a Saturday: {logical_date: 2026-03-14}}
    states: {full.copy: skipped, full.swap: skipped, merge_changes: success, publish: success}
  - should: "`full.swap` should run only after `full.copy` has succeeded."
    needs: {full.swap: [full.copy]}
  - should: Nothing should be published after a failure.
    cases: {on a Sunday: {}, on a Monday: {logical_date: 2026-03-09}}
    when: {fail: [choose, full.copy, full.swap, merge_changes]}
    max_faults: 1
    never_runs: [publish]
  - should: Each task of the group should get one retry, and no other task should.
    cases:
      when `full.copy` keeps failing: {fail: [full.copy]}
      when `full.swap` keeps failing: {fail: [full.swap]}
      when `choose` keeps failing: {fail: [choose]}
      when `publish` keeps failing: {fail: [publish]}
      when `merge_changes` keeps failing on a Monday: {logical_date: 2026-03-09, fail: [merge_changes]}
    tries: [choose, full.copy, full.swap, merge_changes, publish]

right:
  classic:
    answer: |
      from airflow.providers.standard.operators.python import BranchPythonOperator, PythonOperator
      from airflow.sdk import DAG, TaskGroup

      def step(name, **settings):
          return PythonOperator(task_id=name, python_callable=lambda: print(name), **settings)

      def pick(logical_date):
          return "full.copy" if logical_date.isoweekday() == 7 else "merge_changes"

      with DAG("load"):
          choose = BranchPythonOperator(task_id="choose", python_callable=pick)
          with TaskGroup("full") as full:
              step("copy", retries=1) >> step("swap", retries=1)
          publish = step("publish", trigger_rule="none_failed")
          choose >> full >> publish
          choose >> step("merge_changes") >> publish

wrong:
  no-prefix:
    edit: {'return "full"': 'return "copy"'}
    gets: "`choose` ends `failed`"
    advice: Inside the group, that task's id is `full.copy`.
  default-join:
    edit: {'(trigger_rule="none_failed_min_one_success")': ""}
    gets: "`publish` ends `skipped`"
    belief: join-runs
  retries-for-all:
    edit: {"@dag": '@dag(default_args={"retries": 1})'}
    gets: no other task should

equivalent:
  "choose: logical_date.weekday() == 6 -> logical_date.weekday() >= 6": No weekday is above 6.
  "work: emptied": The prompt leaves open what these tasks do.
  "publish: emptied": The prompt leaves open what it does.
  "publish: rule none_failed": The branch always takes a path.
  "publish: rule one_success": Only one path runs, so one success means that it succeeded.
