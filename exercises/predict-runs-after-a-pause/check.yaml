kind: dates
scenario:
  steps:
    - {at: 2026-03-10 09:00, unpause_until: 2026-03-11 12:00}
    - {at: 2026-03-14 09:00, unpause_until: 2026-03-16 12:00}
ask: [count]
wrong:
  every-day: {answer: {count: 7}, gets: "is 5, not 7", advice: "With `catchup=False`, the days of a pause are not made up."}
  nothing-on-unpause: {answer: {count: 3}, gets: "is 5, not 3", belief: no-catchup-no-run}
