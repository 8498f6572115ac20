kind: dates
scenario:
  steps: [{at: 2026-03-28, unpause_until: 2026-03-29 12:00}]
ask: [run_after]
runs: [1, 2]

wrong:
  the-same-every-day:
    edit: {2.run_after: 2026-03-29 06:00}
    gets: is 2026-03-29 05:00, not 2026-03-29 06:00
    belief: no-clock-changes
  cron-in-utc:
    edit: {1.run_after: 2026-03-28 07:00, 2.run_after: 2026-03-29 07:00}
    gets: is 2026-03-28 06:00, not 2026-03-28 07:00
    advice: The cron string is read in the time zone of `start_date`, and the question asks for UTC.
  the-wrong-way:
    edit: {1.run_after: 2026-03-28 08:00, 2.run_after: 2026-03-29 09:00}
    gets: not 2026-03-28 08:00
    advice: Berlin is ahead of UTC, so UTC shows an earlier hour.
