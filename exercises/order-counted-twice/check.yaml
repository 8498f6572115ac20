kind: dag
rewrite: [total]

scenario:
  warehouse: |
    CREATE TABLE orders (ordered_at TEXT, amount INTEGER);
    INSERT INTO orders VALUES
      ('2026-03-01 10:00:00', 30), ('2026-03-02 00:00:00', 100), ('2026-03-02 12:00:00', 40),
      ('2026-03-03 09:00:00', 20), ('2026-03-03 23:59:59.500', 5), ('2026-03-04 08:00:00', 60);
  steps: [{backfill: [2026-03-01, 2026-03-03]}]

explore:
  runs: [scheduled, late, backfill]
  tables:
    orders:
      columns: {ordered_at: time_ms, amount: [-15, 7, 20, 100]}
      always: [[$time, 1000]]

must:
  - should: The order of 100 at midnight on 2 March is not part of 1 March.
    run: 2026-03-01
    returns: [total]
  - should: The order of 100 at midnight on 2 March belongs to that day.
    run: 2026-03-02
    returns: [total]
  - should: That day has an order of 20, and one of 5 in its last second.
    run: 2026-03-03
    returns: [total]
  - should: The total should come from the orders.
    cases:
      with more orders:
        warehouse: INSERT INTO orders VALUES ('2026-03-01 00:00:00', 7), ('2026-03-02 23:59:59.999', 3), ('2026-03-04 00:00:00', 9)
    returns: [total]

  - should: It should add up every order from the start of the interval up to, but not including, its end.
    returns: [total]

right:
  by-calendar-date:
    edit_starter: {"ordered_at BETWEEN datetime(:start) AND datetime(:end)": "date(ordered_at) = date(:start)"}
  between-without-the-end:
    edit_starter: {"AND datetime(:end)": "AND datetime(:end) AND ordered_at <> datetime(:end)"}

wrong:
  open-at-both-ends:
    edit: {">=": ">"}
    gets: returns `40`, where it should return `140`
    advice: Now no run owns midnight. An interval holds its start.
  open-at-the-wrong-end:
    edit: {">=": ">", "< datetime": "<= datetime"}
    gets: returns `130`, where it should return `30`
    advice: An interval does not hold its end.
  a-second-short:
    edit_starter: {"datetime(:end)": "datetime(:end, '-1 second')"}
    gets: returns `20`, where it should return `25`
    advice: Compare with the end itself, and leave it out with `<`.
