kind: dag
rewrite: [page]
scenario: {logical_date: 2026-03-10}

cases:
  on a Tuesday: {}
  on a Sunday: {logical_date: 2026-03-08}

explore:
  runs: [scheduled, backfill]
  examples: 8

must:
  - should: A skipped path is no reason to wake anyone.
    never_runs: [page]
    run_state: success
    belief: states-alike

  - should: A failure should send the page.
    when: &failure {fail: [choose_load, full_refresh, merge_changes, publish]}
    max_faults: 1
    prints: {page: load_sales needs you}

  - should: A run with a failure should end red.
    when: *failure
    max_faults: 1
    run_state: failed
    belief: green-is-clean

  - should: The load should still be published on either path.
    states: {publish: success}

  - should: The day of the week should still decide which path runs.
    states: [full_refresh, merge_changes]

  - should: A task that skips itself has not failed.
    when: {skip: [full_refresh, merge_changes, publish]}
    max_faults: 1
    never_runs: [page]
    run_state: success

right:
  a-second-leaf:
    edit_starter:
      "import dag, task": "import dag, task\nfrom airflow.providers.standard.operators.empty import EmptyOperator"
      all_done: one_failed
      "publish() >> page()": "publish() >> [page(), EmptyOperator(task_id='done')]"

wrong:
  pages-and-turns-green:
    edit_starter: {all_done: one_failed}
    gets: the run ends `success`, where it should be `failed`
    advice: "`page` is the only leaf, and it succeeded."
  pages-on-success:
    edit: {'"one_failed"': '"none_skipped"'}
    gets: "`page` still runs"
    advice: It should run only when a parent is `failed` or `upstream_failed`.
  never-pages:
    edit: {'"one_failed"': '"all_skipped"'}
    gets: "`page` does not print"
    advice: A failure has to reach one of its parents, and its rule has to run it then.

equivalent:
  "publish: rule none_failed": It differs only if every path is skipped, and this branch always picks one.
  "publish: rule one_success": Only one path runs, so one success means that the load succeeded.
  "page: rule all_failed": With one parent, all is the same as one.
