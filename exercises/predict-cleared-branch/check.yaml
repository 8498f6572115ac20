kind: states
scenario:
  warehouse: CREATE TABLE rebuild_days (day TEXT)
  steps:
    - sql: INSERT INTO rebuild_days VALUES ('2026-03-01')
    - clear: [full_refresh]
    - clear: [choose_load]

wrong:
  the-new-choice-runs:
    edit: {full_refresh: success}
    gets: "`full_refresh` ends `skipped`, not `success`"
    advice: It was cleared while the old decision stood, and not after the new one was made.
    belief: clear-revives
  the-old-path-is-undone:
    edit: {merge_changes: skipped}
    gets: "`merge_changes` ends `success`, not `skipped`"
    advice: A branch does not write `skipped` over a task that has succeeded.
