kind: dag
rewrite: [check_day]
scenario: {logical_date: 2026-03-10}

cases:
  on a Tuesday: {}
  on a Friday: {logical_date: 2026-03-13}

explore:
  runs: [scheduled, late, backfill]
  clear: [check_day]
  examples: 16

must:
  - should: The prices should go out every day.
    states: {publish: success}
    belief: join-runs

  - should: The offers are for Fridays only.
    states: [apply_offers]

  - should: The offers should be in before the list goes out.
    cases:
      on a Friday: {logical_date: 2026-03-13}
    waits: {publish: [apply_offers]}

  - should: Nothing should be published after a failure.
    when: {fail: [check_day, apply_offers]}
    never_runs: [publish]

  - should: No task failed, so the run should succeed.
    run_state: success

right:
  no-longer-a-direct-child:
    edit_starter:
      "    check >> published\n": ""
      "@task\n    def publish": "@task(trigger_rule='none_failed')\n    def publish"

wrong:
  only-the-rule:
    edit: {'return "publish"': return None}
    gets: On a Tuesday, `publish` ends `skipped`
    advice: Select `publish` in the replay. Both the branch and its own rule have to let it run.
  first-success-will-do:
    edit: {none_failed_min_one_success: one_success}
    gets: "`publish` starts before `apply_offers` has finished"
    advice: "`publish` needs `apply_offers` as a parent, and a rule that waits for all its parents."
  come-what-may:
    edit: {none_failed_min_one_success: all_done}
    gets: fails, `publish` still runs
    advice: A join should accept a skip, but not a failure.

equivalent:
  "publish: rule none_failed": The branch is a parent too, so if nothing failed there is always one success.
