kind: dag
rewrite: [total]

scenario:
  warehouse: |
    CREATE TABLE orders (ordered_at TEXT, amount INTEGER);
    INSERT INTO orders VALUES
      ('2026-03-28 22:30:00', 1), ('2026-03-28 23:30:00', 10), ('2026-03-29 12:00:00', 20),
      ('2026-03-29 22:20:00', 100), ('2026-03-30 21:30:00', 40),
      ('2026-10-24 22:30:00', 7), ('2026-10-25 12:00:00', 50), ('2026-10-25 22:40:00', 200), ('2026-10-25 23:10:00', 3);
  steps: [{at: 2026-03-29 23:00, unpause_until: 2026-03-29 23:30}]

cases:
  for 29 March in Berlin: {}
  for 25 October in Berlin:
    steps: [{at: 2026-10-26 01:00, unpause_until: 2026-10-26 02:00}]
  for 30 March in Berlin:
    steps: [{at: 2026-03-30 23:00, unpause_until: 2026-03-30 23:30}]

explore:
  runs: [scheduled, late, backfill]
  examples: 14
  tables:
    orders:
      columns: {ordered_at: time, amount: [-15, 7, 20, 100]}
      always: [[$time, 1000]]

must:
  - should: It should total the orders from one local midnight up to the next.
    returns: [total]

  - should: The schedule should stay as it is.
    dates: [data_interval_start, data_interval_end]

right:
  a-day-on-the-local-calendar:
    edit_starter: {start + timedelta(days=1): start.in_timezone("Europe/Berlin").add(days=1)}

wrong:
  a-day-in-utc:
    edit_starter: {start + timedelta(days=1): start.add(days=1)}
    gets: returns `130`, where it should return `30`
    belief: no-clock-changes
  only-spring:
    edit_starter: {timedelta(days=1): "timedelta(hours=23 if (start.month, start.day) == (3, 28) else 24)"}
    gets: returns `57`, where it should return `257`
    advice: The clocks change in autumn too, and that day has 25 hours.
