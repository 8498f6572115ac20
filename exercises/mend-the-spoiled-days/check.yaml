kind: clear

scenario:
  warehouse: |
    CREATE TABLE orders (day TEXT, amount INTEGER);
    CREATE TABLE revenue (day TEXT PRIMARY KEY, total INTEGER);
    CREATE TABLE chart (day TEXT PRIMARY KEY, total INTEGER);
    INSERT INTO orders VALUES
      ('2026-03-01', 110), ('2026-03-02', 220), ('2026-03-03', 130),
      ('2026-03-04', 240), ('2026-03-05', 150), ('2026-03-06', 260);
  steps:
    - {at: 2026-03-02, unpause_until: 2026-03-03 12:00}
    - {at: 2026-03-06 09:00, unpause_until: 2026-03-07 01:00}
    - {at: 2026-03-07 10:00, deploy: !file fixed.py}

solution:
  - {clear: [load], run: 2026-03-03, downstream: true}
  - {clear: [load], run: 2026-03-04, downstream: true}

must:
  - should: Each day's total should be that of its own orders.
    rows:
      of: the list of wrong days in `revenue`
      query: SELECT day, total, amount AS truth FROM orders LEFT JOIN revenue USING (day) WHERE total IS NOT amount
      are: []
  - should: The chart should show the corrected totals.
    rows:
      of: the list of wrong days in `chart`
      query: SELECT day, total, amount AS truth FROM orders LEFT JOIN chart USING (day) WHERE total IS NOT amount
      are: []

right:
  one-by-one:
    answer:
      - {clear: [load], run: 2026-03-04}
      - {clear: [load], run: 2026-03-03}
      - {clear: [publish], run: 2026-03-03}
      - {clear: [publish], run: 2026-03-04}

wrong:
  only-the-load:
    answer: [{clear: [load], run: 2026-03-03}, {clear: [load], run: 2026-03-04}]
    gets: wrong days in `chart` holds 2 rows
    belief: clear-revives
  a-day-off:
    answer: [{clear: [load], run: 2026-03-04, downstream: true}, {clear: [load], run: 2026-03-05, downstream: true}]
    gets: wrong days in `revenue` holds 1 row
    advice: The run for 3 March was due at midnight on the 4th, when the DAG was already paused.
  every-late-run:
    answer:
      - {clear: [load], run: 2026-03-03, downstream: true}
      - {clear: [load], run: 2026-03-04, downstream: true}
      - {clear: [load], run: 2026-03-05, downstream: true}
    gets: it took 6 reruns where 4 would be enough
    advice: A run that was late can still have been right. What was "yesterday" on 6 March?
