kind: dag
replaced_by: a-level-for-every-day

scenario:
  warehouse: |
    CREATE TABLE movements (day TEXT, change INTEGER);
    CREATE TABLE stock (day TEXT PRIMARY KEY, level INTEGER);
    INSERT INTO stock VALUES ('2026-02-28', 100);
    INSERT INTO movements VALUES ('2026-03-01', -10), ('2026-03-02', 50), ('2026-03-03', -20), ('2026-03-04', -5);
  steps:
    - {at: 2026-03-02, unpause_until: 2026-03-05 01:00}
    - {at: 2026-03-02 12:00, suppose: {fail: [pull_movements]}}
    - {at: 2026-03-03 12:00, suppose: {fail: []}}

cases:
  when the pull for 2 March fails: {}
  when the update for 2 March fails:
    steps:
      - {at: 2026-03-02, unpause_until: 2026-03-05 01:00}
      - {at: 2026-03-02 12:00, suppose: {fail: [update_level]}}
      - {at: 2026-03-03 12:00, suppose: {fail: []}}
  when it catches up on four days:
    steps: [{at: 2026-03-05, unpause_until: 2026-03-05 09:00}]

must:
  - should: No level should be written after a day that has none.
    rows: stock

  - should: The pulls should go on every night.
    run: 2026-03-04
    states: {pull_movements: success}

  - should: Every day's level should then be right.
    cases:
      when the pull for 2 March fails and is cleared three days later:
        steps:
          - {at: 2026-03-02, unpause_until: 2026-03-05 01:00}
          - {at: 2026-03-02 12:00, suppose: {fail: [pull_movements]}}
          - {at: 2026-03-03 12:00, suppose: {fail: []}}
          - {at: 2026-03-05 09:00, clear: [pull_movements], run: 2026-03-02, downstream: true}
    rows: stock

right:
  on-by-default-and-off-for-the-pull:
    edit_starter:
      catchup=True,: 'catchup=True, default_args={"depends_on_past": True},'
      "@task": "@task(depends_on_past=False)"

wrong:
  one-run-at-a-time:
    edit_starter: {"catchup=True,": "catchup=True, max_active_runs=1,"}
    gets: "`stock` holds 4 rows, not 2"
    advice: A failed run is a finished run, so the next night goes ahead unless its task is told to look back.
  on-every-task:
    edit_starter: {"catchup=True,": 'catchup=True, default_args={"depends_on_past": True},'}
    gets: "`pull_movements` is left with no state"
    advice: Only the task that reads yesterday's level has to wait.
