kind: states
scenario:
  steps:
    - {at: 2026-03-02, unpause_until: 2026-03-05 01:00}
    - {at: 2026-03-02 12:00, suppose: {fail: [update_level]}}
    - {at: 2026-03-03 12:00, suppose: {fail: []}}
run: 2026-03-04

wrong:
  it-recovers:
    edit: {update_level: success, reorder: success, run_state: success}
    gets: "`update_level` is left with no state, not `success`"
    belief: past-unblocks
  the-failure-spreads:
    edit: {update_level: upstream_failed, reorder: upstream_failed, run_state: failed}
    gets: "`update_level` is left with no state, not `upstream_failed`"
    advice: "`upstream_failed` comes from an upstream task in the same DAG run. An earlier run can only make a task wait."
  the-whole-run-waits:
    edit: {pull_movements: none}
    gets: "`pull_movements` ends `success`"
    advice: "`depends_on_past` blocks only the task that has it, and therefore its downstream tasks."
