kind: dag
rewrite: [total_week]

scenario:
  warehouse: |
    CREATE TABLE orders (ordered_at TEXT, amount INTEGER);
    CREATE TABLE weekly (day TEXT PRIMARY KEY, total INTEGER);
    INSERT INTO orders VALUES
      ('2026-02-03 23:59:59', 1), ('2026-02-04 00:00:00', 10), ('2026-02-07 12:00:00', 20),
      ('2026-02-10 23:59:59', 40), ('2026-02-11 00:00:00', 100), ('2026-02-25 15:00:00', 200),
      ('2026-03-01 10:00:00', 400), ('2026-03-15 18:00:00', 800);
  steps: [{at: 2026-03-16 09:00, backfill: [2026-02-10, 2026-02-10]}]

cases:
  when 10 February is backfilled on 16 March: {}
  when 28 February and 1 March are backfilled:
    steps: [{at: 2026-03-16 09:00, backfill: [2026-02-28, 2026-03-01]}]

explore:
  runs: [scheduled, late, backfill]
  clear: [total_week]
  tables:
    orders:
      columns: {ordered_at: time, amount: [-15, 7, 20, 100]}
      always: [[$time, 1000]]

must:
  - should: The task should succeed.
    states: {total_week: success}
  - should: Each total should cover the run's day and the six before it.
    rows: weekly

right:
  by-calendar-days:
    edit_starter:
      "ordered_at >= datetime('{{ data_interval_end }}', '-7 days')": "date(ordered_at) BETWEEN '{{ macros.ds_add(ds, -6) }}' AND '{{ ds }}'"

wrong:
  up-to-now:
    edit: {"< datetime('{{ data_interval_end }}')": "< datetime('now')"}
    gets: ", 1570)"
    advice: The total takes in every order up to the moment that the task runs.
    belief: clock-for-date
  stops-at-its-own-day:
    edit: {"< datetime('{{ data_interval_end }}')": "< '{{ ds }}'"}
    gets: "'2026-02-10', 30)"
    advice: The run's own day is missing. `ds` is where that day begins.
  holds-the-end:
    edit: {"ordered_at < ": "ordered_at <= "}
    gets: "'2026-02-10', 170)"
    advice: An order at the very end of the interval belongs to the next day.
