kind: states
scenario:
  fail: [full_refresh]
  steps:
    - {at: 2026-03-08, unpause_until: 2026-03-08 12:00}
    - {at: 2026-03-09 09:00, suppose: {fail: []}}
    - {at: 2026-03-09 09:00, clear: [choose_load], downstream: true}

wrong:
  the-same-path-again:
    edit: {full_refresh: success, merge_changes: skipped}
    gets: "`full_refresh` ends `skipped`, not `success`"
    advice: The branch ran again, on Monday, and it reads the clock.
    belief: clock-for-date
  the-join-is-skipped:
    edit: {publish: skipped}
    gets: "`publish` ends `success`"
    advice: This join has a rule that accepts the skipped path.
