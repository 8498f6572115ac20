kind: dag

cases:
  on a Sunday: {logical_date: 2026-03-08}
  on a Tuesday: {logical_date: 2026-03-10}

explore:
  runs: [scheduled, backfill]
  examples: 8

must:
  - should: It should run on either path.
    states: {publish: success}
    belief: join-runs

  - should: The day of the week should still decide which path runs.
    states: [full_refresh, find_changes, stage_changes, merge_changes]

  - should: Nothing should be published after a failure, and the run should end red.
    when: {fail: [choose_load, full_refresh, find_changes, stage_changes, merge_changes]}
    never_runs: [publish]
    run_state: failed

  - should: It should run only once the load is done.
    max_faults: 1
    waits: {publish: [full_refresh, find_changes, stage_changes, merge_changes]}

right:
  join-task-before-publish:
    edit_starter:
      "[full, last] >> publish()": |-
        from airflow.providers.standard.operators.empty import EmptyOperator
            [full, last] >> EmptyOperator(task_id="join", trigger_rule="none_failed") >> publish()
  rule-as-an-enum:
    edit:
      "import dag, task": "import TriggerRule, dag, task"
      '"none_failed_min_one_success"': TriggerRule.NONE_FAILED

wrong:
  all-done:
    edit: {none_failed_min_one_success: all_done}
    gets: fails, `publish` still runs
    advice: "`publish` should accept a parent that was skipped, but not one that is `failed` or `upstream_failed`."
  all-done-min-one-success:
    edit: {none_failed_min_one_success: all_done_min_one_success}
    gets: "`publish` ends `skipped`"
  no-more-branching:
    edit_starter: {'return "full_refresh" if is_sunday else "find_changes"': 'return ["full_refresh", "find_changes"]'}
    gets: "`find_changes` ends `success`, not `skipped`"
    advice: Running both paths avoids the skip, but loads the table twice.
  wired-to-sunday-only:
    edit_starter: {"[full, last] >> publish()": "full >> publish()"}
    gets: On a Tuesday, `publish` ends `skipped`

equivalent:
  "publish: rule none_failed": It differs only if every path is skipped, and this branch always picks one.
  "publish: rule one_success": Only one path runs, so one success means that the load succeeded.
