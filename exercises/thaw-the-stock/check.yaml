kind: clear
allow: [clear, mark]

scenario:
  warehouse: |
    CREATE TABLE movements (day TEXT, change INTEGER);
    CREATE TABLE stock (day TEXT PRIMARY KEY, level INTEGER);
    INSERT INTO stock VALUES ('2026-02-28', 100);
    INSERT INTO movements VALUES
      ('2026-03-01', -10), ('2026-03-02', 50), ('2026-03-03', -20),
      ('2026-03-04', -5), ('2026-03-05', 30), ('2026-03-06', -15);
  steps:
    - {at: 2026-03-02, unpause_until: 2026-03-07 01:00}
    - {at: 2026-03-04 12:00, suppose: {fail: [pull_movements]}}
    - {at: 2026-03-05 12:00, suppose: {fail: []}}
    - {at: 2026-03-07 09:00, sql: UPDATE movements SET change = 42 WHERE day = '2026-03-02'}

solution:
  - {clear: [update_level], run: 2026-03-02}
  - {clear: [update_level], run: 2026-03-03}
  - {clear: [pull_movements], run: 2026-03-04, downstream: true}

must:
  - should: Every task should end `success`.
    states: {pull_movements: success, update_level: success}
  - should: The movements of 4 March still have to be pulled.
    run: 2026-03-04
    prints: {pull_movements: Pulled}
  - should: Each level should be the one before, plus that day's corrected movements.
    rows: stock

right:
  the-pull-first:
    answer:
      - {clear: [pull_movements], run: 2026-03-04}
      - {clear: [update_level], run: 2026-03-02}
      - {clear: [update_level], run: 2026-03-03}
      - {clear: [update_level], run: 2026-03-04}

wrong:
  only-the-correction:
    answer: [{clear: [update_level], run: 2026-03-02}, {clear: [update_level], run: 2026-03-03}]
    gets: "`pull_movements` ends `failed`"
    belief: past-unblocks
  the-correction-spreads-by-itself:
    answer:
      - {clear: [update_level], run: 2026-03-02}
      - {clear: [pull_movements], run: 2026-03-04, downstream: true}
    gets: "`stock` holds the row `('2026-03-03', 120)`"
    advice: The level for 3 March was built on the old one for 2 March, and Airflow never reruns a successful task by itself.
  marked-as-done:
    answer:
      - {clear: [update_level], run: 2026-03-02}
      - {clear: [update_level], run: 2026-03-03}
      - {clear: [pull_movements], run: 2026-03-04}
      - {mark: {update_level: success}, run: 2026-03-04}
    gets: "`stock` holds 6 rows, not 7"
    advice: Marking changes the state and runs no code, so that day has no level.
  only-the-freeze:
    answer: [{clear: [pull_movements], run: 2026-03-04, downstream: true}]
    gets: "`stock` holds the row `('2026-03-02', 140)`"
    advice: The runs are unblocked, but they are built on the counting error. Only a clear makes 2 March read its corrected row.
