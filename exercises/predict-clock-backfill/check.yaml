kind: choice

choices:
  - key: c
    text: One row, for 15 March.
    right: true
    feedback: Yes. All three runs loaded the same day, and each overwrote the one before.
  - key: b
    text: Three rows, for 1, 2 and 3 February.
    feedback: Those are the logical dates, but the task never reads them. Airflow does not set the clock back for a backfill.
    belief: clock-for-date
  - key: d
    text: Three rows, for 31 January and 1 and 2 February.
    feedback: That would need `date.today()` to be the logical date. It is the real date, 16 March.
    belief: date-is-now
  - key: e
    text: Three rows, all for 15 March.
    feedback: All three runs do load 15 March, but each replaces that day's row.
  - key: a
    text: No rows.
    feedback: Nothing stops a run from writing outside its data interval. Each of these writes a row.
