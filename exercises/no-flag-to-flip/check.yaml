kind: dag
rewrite: [choose_load]
scenario:
  steps: [{at: 2026-03-10 09:00, trigger: 2026-03-10 09:00, conf: {force_full: true}}]

explore:
  runs: [scheduled, manual, manual, backfill]
  clear: [choose_load]
  conf: [{}, {force_full: true}, {force_full: false}, {note: rerun}]
  variables: {force_full: ["yes", "no"]}

must:
  - should: This run should do the rebuild.
    cases:
      on a Tuesday, triggered with `force_full` true: {}
      on a scheduled Sunday:
        steps: [{at: 2026-03-08, unpause_until: 2026-03-08 12:00}]
      on a Sunday, triggered with `force_full` false:
        steps: [{trigger: 2026-03-08 09:00, conf: {force_full: false}}]
      when a Sunday's run is cleared on Monday:
        steps:
          - {at: 2026-03-08, unpause_until: 2026-03-08 12:00}
          - {at: 2026-03-09 09:00, clear: [choose_load], downstream: true}
      when a forced run is cleared the next day:
        steps:
          - {at: 2026-03-10 09:00, trigger: 2026-03-10 09:00, conf: {force_full: true}}
          - {at: 2026-03-11 09:00, clear: [choose_load], downstream: true}
    states: {full_refresh: success, merge_changes: skipped}

  - should: Nobody asked this run for a rebuild.
    cases:
      on a scheduled Tuesday:
        steps: [{at: 2026-03-10, unpause_until: 2026-03-10 12:00}]
      on a Tuesday, triggered with `force_full` false:
        steps: [{trigger: 2026-03-10 09:00, conf: {force_full: false}}]
      with the Variable left at `yes` on a Tuesday:
        variables: {force_full: "yes"}
        steps: [{at: 2026-03-10, unpause_until: 2026-03-10 12:00}]
    states: {merge_changes: success, full_refresh: skipped}

  - should: Only a Sunday, or the run's own conf, calls for a rebuild.
    states: [full_refresh, merge_changes]
  - should: A conf is for its own run only.
    cases:
      after a forced run on the day before:
        steps:
          - {at: 2026-03-10 09:00, trigger: 2026-03-10 09:00, conf: {force_full: true}}
          - {at: 2026-03-11 09:00, trigger: 2026-03-11 09:00}
          - {at: 2026-03-12 09:00, clear: [choose_load], downstream: true}
    states: [full_refresh, merge_changes]

right:
  straight-from-the-conf:
    edit_starter:
      choose_load(logical_date): choose_load(logical_date, dag_run)
      'Variable.get("force_full", default="no") == "yes"': dag_run.conf.get("force_full")

wrong:
  no-default:
    edit: {"    params={\"force_full\": False},\n": ""}
    gets: ends `upstream_failed`
    advice: The branch itself failed. A scheduled run has no conf, so `force_full` needs a default.
  still-reads-the-variable:
    edit:
      "import dag, task": "import Variable, dag, task"
      'params["force_full"]': 'params["force_full"] or Variable.get("force_full", default="no") == "yes"'
    gets: With the Variable left at `yes` on a Tuesday
    advice: As long as the branch reads the Variable, one forgotten flag changes every run.
  sunday-by-the-clock:
    edit: {logical_date.weekday(): datetime.now().weekday()}
    gets: When a Sunday's run is cleared on Monday
    belief: clock-for-date
