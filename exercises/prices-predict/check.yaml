kind: states
source: !file ../prices-repair/starter.py
scenario:
  warehouse: !file ../prices-repair/warehouse.sql
  steps:
    - {at: 2026-03-17 23:00, unpause_until: 2026-03-18 09:00}
    - {clear: [route], downstream: true}

wrong:
  all-skipped-again:
    edit: {publish: skipped}
    gets: "`publish` ends `success`, not `skipped`"
    advice: Only a direct child is held to a stored decision. Further down, a cleared task is judged by its own rule.
  the-branch-runs:
    edit: {route: success}
    gets: "`route` ends `skipped`, not `success`"
    advice: A clear does not force a task to run. `find_file` has not run again, so its answer stands.
  the-gate-is-skipped:
    edit: {find_file: skipped}
    gets: "`find_file` ends `success`, not `skipped`"
