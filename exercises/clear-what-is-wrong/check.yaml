kind: clear

scenario:
  warehouse: |
    CREATE TABLE till (day TEXT, amount INTEGER);
    CREATE TABLE rates (day TEXT, rate REAL);
    CREATE TABLE report (day TEXT PRIMARY KEY, dollars INTEGER);
    INSERT INTO till VALUES ('2026-03-01', 200), ('2026-03-02', 800), ('2026-03-03', 300), ('2026-03-04', 100);
    INSERT INTO rates VALUES ('2026-03-01', 1.1), ('2026-03-02', 1.1), ('2026-03-03', 1.2), ('2026-03-04', 12);
  steps:
    - {at: 2026-03-01 23:00, unpause_until: 2026-03-05 09:00}
    - at: 2026-03-05 09:00
      sql: UPDATE till SET amount = 80 WHERE day = '2026-03-02'; UPDATE rates SET rate = 1.2 WHERE day = '2026-03-04'

solution:
  - {clear: [pull_sales], run: 2026-03-02 23:00, downstream: true}
  - {clear: [pull_rate], run: 2026-03-04 23:00, downstream: true}

must:
  - should: It should show the corrected sale.
    rows: {of: the report for 2 March, query: "SELECT dollars FROM report WHERE day = '2026-03-02'"}
  - should: It should use the corrected rate.
    rows: {of: the report for 4 March, query: "SELECT dollars FROM report WHERE day = '2026-03-04'"}

right:
  step-by-step:
    answer:
      - {clear: [pull_rate], run: 2026-03-04 23:00}
      - {clear: [convert], run: 2026-03-04 23:00, downstream: true}
      - {clear: [pull_sales], run: 2026-03-02 23:00, downstream: true}

wrong:
  only-the-pulls:
    answer:
      - {clear: [pull_sales], run: 2026-03-02 23:00}
      - {clear: [pull_rate], run: 2026-03-04 23:00}
    gets: The report for 2 March holds `880`, not `88`
    advice: The correction has to be read by a pull, and then passed on by every downstream task.
  same-pull-twice:
    answer:
      - {clear: [pull_sales], run: 2026-03-02 23:00, downstream: true}
      - {clear: [pull_sales], run: 2026-03-04 23:00, downstream: true}
    gets: The report for 4 March holds `1200`, not `120`
    advice: A task that is not cleared keeps what it returned, even if its source has changed.
  both-runs-whole:
    answer:
      - {clear: [pull_sales, pull_rate], run: 2026-03-02 23:00, downstream: true}
      - {clear: [pull_sales, pull_rate], run: 2026-03-04 23:00, downstream: true}
    gets: it took 8 reruns where 6 would be enough
