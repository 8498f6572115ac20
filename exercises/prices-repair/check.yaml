kind: dag
keep: [end_offers, load_full, apply_changes, publish]

# The week on the incident's page.
scenario:
  warehouse: !file warehouse.sql
  steps:
    - {at: 2026-03-09 23:00, unpause_until: 2026-03-16 09:00}
    - {at: 2026-03-13 12:00, suppose: {flaky: {publish: 1}}}
    - {at: 2026-03-14 12:00, suppose: {flaky: {}}}

must:
  - should: Each file should reach `tills` in its own day's run.
    cases:
      on Tuesday 10 March: &tuesday
        steps: [{at: 2026-03-10 23:00, unpause_until: 2026-03-11 09:00}]
      on Thursday 12 March: &thursday
        steps: [{at: 2026-03-12 23:00, unpause_until: 2026-03-13 09:00}]
      on Friday 13 March:
        steps: [{at: 2026-03-13 23:00, unpause_until: 2026-03-14 09:00}]
    rows: tills
    run_state: success

  - should: An offer should leave `tills` in the run of its last day, and a day with no file is normal.
    cases:
      on Sunday 15 March: &sunday
        steps: [{at: 2026-03-15 23:00, unpause_until: 2026-03-16 09:00}]
    rows: tills
    run_state: success

  - should: A file that the DAG cannot make sense of should change no price, and turn the run red.
    cases:
      when a file of the kind `proposal` comes:
        warehouse: INSERT INTO files VALUES ('2026-03-16', 'proposal'); INSERT INTO file_rows VALUES ('2026-03-16', 'mug', 1)
        steps: [&next-monday {at: 2026-03-16 23:00, unpause_until: 2026-03-17 09:00}]
    rows: prices
    run_state: failed

  - should: A run may be green only if its file was applied as the supplier meant.
    cases:
      when a file of the kind `Full` comes, with one item:
        warehouse: INSERT INTO files VALUES ('2026-03-16', 'Full'); INSERT INTO file_rows VALUES ('2026-03-16', 'mug', 11)
        steps: [*next-monday]
    rows:
      of: the list of wrong prices after a green run
      query: |
        SELECT item, price FROM tills, metadata.orchestrator_runs
        WHERE state = 'success' AND (item, price) <> ('mug', 11)
      are: []

  - should: Nothing should be published after a failure, and the run should be red.
    cases: {on Tuesday 10 March: *tuesday, on Thursday 12 March: *thursday, on Sunday 15 March: *sunday}
    when: {fail: [end_offers, load_full, apply_changes]}
    max_faults: 1
    never_runs: [publish]
    run_state: failed

  - should: It should have the prices of the run's own file, and no offer whose last day has come.
    explore:
      runs: [scheduled, late]
      examples: 8
      tables:
        files: {columns: {day: day, kind: [full, changes, CHANGES]}, key: day}
        file_rows:
          columns: {day: day, item: [kettle, mug, tray, spoon], price: [7, 19, 30]}
          key: item
          always: [[$day, teapot, 26]]
        offers: {columns: {item: [kettle, mug, teapot], price: [3, 5], last_day: day}, key: item}
    rows: tills
    run_state: success

  - should: The list should be published only once it is complete.
    cases: {on Tuesday 10 March: *tuesday, on Sunday 15 March: *sunday}
    max_faults: 1
    waits: {publish: [end_offers, apply_changes]}

  - should: A list that was not published should fail the run.
    cases: {on Tuesday 10 March: *tuesday}
    when: {fail: [publish]}
    run_state: failed

right:
  one-more-spelling:
    edit: {"PATHS[kind.lower()]": '(PATHS | {"CHANGES": "apply_changes"})[kind]'}
  no-short-circuit:
    edit:
      "@task.short_circuit(ignore_downstream_trigger_rules=False)": "@task"
      "PATHS[kind.lower()]": "PATHS[kind.lower()] if kind else None"

wrong:
  still-falls-through:
    edit: {"PATHS[kind.lower()]": "PATHS.get(kind.lower())"}
    gets: the run ends `success`, where it should be `failed`
    advice: When something is amiss, a task has to raise, and the failure has to reach a leaf.
  anything-else-is-changes:
    edit: {"PATHS[kind.lower()]": 'PATHS.get(kind, "apply_changes")'}
    gets: "`prices` holds the row"
    advice: A default path is a guess about what the supplier meant.
  a-stronger-rule:
    edit: {"(ignore_downstream_trigger_rules=False)": "", '"none_failed"': '"all_done"'}
    gets: On Sunday 15 March, `tills` holds
    advice: Select `publish` in the replay, and see what decided its state.
    belief: short-circuit-respects-rules

equivalent:
  "route: add rule all_done": After a failure it has no input, so it fails too.
