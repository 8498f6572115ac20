kind: dates
source: !file ../takings-repair/starter.py
scenario:
  warehouse: !file ../takings-repair/warehouse.sql
  steps: [{at: 2026-03-16 09:30, backfill: [2026-03-02, 2026-03-03]}]
ask: [count, ds, data_interval_end]
runs: [2]

wrong:
  two-whole-days:
    edit: {count: 4}
    gets: not 4
    advice: The range ends at the midnight that begins 3 March. That afternoon's logical date lies beyond it.
  one-a-day:
    edit: {count: 2}
    gets: not 2.
    advice: A backfill makes a run for each scheduled time in its range, both ends included.
  named-for-its-end:
    edit: {ds: 2026-03-03}
    gets: "`ds` is 2026-03-02, not 2026-03-03"
