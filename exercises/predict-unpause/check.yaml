kind: dates
scenario:
  steps: [{at: 2026-03-10 09:00, unpause_until: 2026-03-11 12:00}]
ask: [count, ds]

wrong:
  nothing-until-midnight:
    edit: {count: 1, ds: 2026-03-10}
    gets: is 2, not 1.
    belief: no-catchup-no-run
  every-day:
    edit: {count: 10, ds: 2026-03-01}
    gets: is 2, not 10
    advice: That is what `catchup=True` would create.
  named-for-today:
    edit: {ds: 2026-03-10}
    gets: "`ds` is 2026-03-09, not 2026-03-10"
