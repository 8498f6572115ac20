kind: dates
scenario:
  steps: [{at: 2026-03-16 02:00, unpause_until: 2026-03-16 03:00}]
ask: [data_interval_start, data_interval_end, ds]

wrong:
  the-day-before:
    edit: {data_interval_start: 2026-03-15 02:00, ds: 2026-03-15}
    gets: "`data_interval_start` is 2026-03-16 02:00, not 2026-03-15 02:00"
    belief: old-interval
  the-day-ahead:
    edit: {data_interval_end: 2026-03-17 02:00}
    gets: "`data_interval_end` is 2026-03-16 02:00, not 2026-03-17 02:00"
    advice: Under this timetable, a data interval never reaches into the future.
  no-interval:
    edit: {data_interval_start: none, data_interval_end: none}
    gets: "`data_interval_start` is 2026-03-16 02:00, not none"
    advice: A scheduled run does have a data interval. How long is it?
