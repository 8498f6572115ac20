kind: clear

scenario:
  warehouse: |
    CREATE TABLE rebuild_days (day TEXT);
    INSERT INTO rebuild_days VALUES ('2026-03-02');
  steps:
    - suppose: {fail: [full_refresh]}
    - backfill: [2026-03-02, 2026-03-03]
    - suppose: {fail: []}
    - sql: INSERT INTO rebuild_days VALUES ('2026-03-03')

solution:
  - {clear: [full_refresh], run: 2026-03-02, downstream: true}
  - {clear: [choose_load], run: 2026-03-03, downstream: true}

must:
  - should: Both days should be rebuilt and published.
    states: {full_refresh: success, publish: success}

  - should: The rebuilt table has to be published again.
    rows:
      of: the list of runs that last published before their rebuild
      query: >-
        SELECT run_id FROM metadata.task_instances AS publish JOIN metadata.task_instances AS rebuild USING (run_id)
        WHERE publish.task_id = 'publish' AND rebuild.task_id = 'full_refresh' AND publish.started_at < rebuild.ended_at
      are: []

right:
  the-branch-and-then-its-child:
    answer:
      - {clear: [choose_load], run: 2026-03-03}
      - {clear: [full_refresh], downstream: true}

wrong:
  only-the-skipped-task:
    answer: [{clear: [full_refresh], downstream: true}]
    gets: "`full_refresh` ends `skipped`"
    advice: The branch has to choose again, and `full_refresh` has to be cleared with it or after it.
  not-published-again:
    answer:
      - {clear: [full_refresh], run: 2026-03-02, downstream: true}
      - {clear: [choose_load, full_refresh], run: 2026-03-03}
    gets: The rebuilt table has to be published again
    belief: clear-revives
  both-branches:
    answer: [{clear: [choose_load], downstream: true}]
    gets: it took 6 reruns where 5 would be enough
