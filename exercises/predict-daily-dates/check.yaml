kind: dates
ask: [data_interval_start, data_interval_end, logical_date, run_after]

wrong:
  dated-when-it-runs:
    edit: {logical_date: 2026-03-02 02:00}
    gets: "`logical_date` is 2026-03-01 02:00, not 2026-03-02 02:00"
  runs-at-the-first-tick:
    edit: {run_after: 2026-03-01 02:00}
    gets: "`run_after` is 2026-03-02 02:00, not 2026-03-01 02:00"
  midnight-to-midnight:
    edit: {data_interval_start: 2026-03-01, data_interval_end: 2026-03-02}
    gets: "`data_interval_start` is 2026-03-01 02:00, not 2026-03-01 00:00"
    advice: A data interval goes from one scheduled time to the next. `start_date` only says which of them is the first.
  reaches-back:
    edit: {data_interval_start: 2026-02-28 02:00, data_interval_end: 2026-03-01 02:00}
    gets: "`data_interval_start` is 2026-03-01 02:00, not 2026-02-28 02:00"
    advice: No scheduled interval begins before `start_date`.
