kind: dates
scenario:
  steps: [{at: 2026-03-16 11:00, trigger: 2026-03-09}]
ask: [ds, data_interval_start, data_interval_end]

wrong:
  as-the-scheduled-run:
    edit: {data_interval_start: 2026-03-09, data_interval_end: 2026-03-10}
    gets: "`data_interval_start` is 2026-03-08 00:00, not 2026-03-09 00:00"
    belief: manual-same-data
  from-the-clock:
    edit: {data_interval_start: 2026-03-15, data_interval_end: 2026-03-16}
    gets: not 2026-03-15 00:00
    advice: That is what `airflow dags trigger` would do. The REST API starts from the logical date.
  named-for-its-interval:
    edit: {ds: 2026-03-08}
    gets: "`ds` is 2026-03-09, not 2026-03-08"
    advice: A manual run keeps the logical date that it was given, even where its interval starts elsewhere.
