kind: dates
scenario:
  steps: [{at: 2026-03-16 09:00, backfill: [2026-02-01, 2026-02-01]}]
ask: [ds, data_interval_start, data_interval_end]

wrong:
  dated-today:
    edit: {ds: 2026-03-16}
    gets: "`ds` is 2026-02-01, not 2026-03-16"
  reaches-up-to-now:
    edit: {data_interval_end: 2026-03-16 09:00}
    gets: "`data_interval_end` is 2026-02-02 00:00, not 2026-03-16 09:00"
  held-to-the-start-date:
    edit: {ds: 2026-03-01}
    gets: "`ds` is 2026-02-01, not 2026-03-01"
    advice: A backfill may go back before `start_date`.
  ends-a-minute-early:
    edit: {data_interval_end: 2026-02-01 23:59}
    gets: not 2026-02-01 23:59
    advice: A data interval ends exactly at the next scheduled time, and excludes that instant.
