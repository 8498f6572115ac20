kind: dag
rewrite: [update_level]

scenario:
  warehouse: |
    CREATE TABLE movements (day TEXT, change INTEGER);
    CREATE TABLE stock (day TEXT PRIMARY KEY, level INTEGER);
    INSERT INTO stock VALUES ('2026-02-28', 100);
    INSERT INTO movements VALUES
      ('2026-03-01', -10), ('2026-03-02', 50), ('2026-03-02', -4), ('2026-03-02', -4), ('2026-03-04', -5);
  steps: [&unpause {at: 2026-03-05 09:00, unpause_until: 2026-03-05 12:00}]

cases:
  when it is unpaused on 5 March: {}
  when 2 March is run again:
    steps: [*unpause, {at: 2026-03-05 13:00, clear: [update_level], run: 2026-03-02}]
  when the pull for 2 March fails and is cleared three days later:
    steps:
      - &daily {at: 2026-03-02, unpause_until: 2026-03-05 01:00}
      - &break {at: 2026-03-02 12:00, suppose: {fail: [pull_movements]}}
      - &fix {at: 2026-03-03 12:00, suppose: {fail: []}}
      - {at: 2026-03-05 09:00, clear: [pull_movements], run: 2026-03-02, downstream: true}

explore:
  examples: 4
  tables:
    movements:
      columns: {day: [2026-02-28, 2026-03-01, 2026-03-02, 2026-03-03, 2026-03-04, 2026-03-05], change: [-150, -4, 0, 50]}

must:
  - should: Every day should get a DAG run, and a level that is the day before's plus its own changes.
    rows: stock

  - should: The later updates should wait for that day, and the pulls should go on.
    cases:
      when the pull for 2 March fails: {steps: [*daily, *break, *fix]}
      when the update for 2 March fails:
        steps: [*daily, {at: 2026-03-02 12:00, suppose: {fail: [update_level]}}, *fix]
    run: 2026-03-04
    never_runs: [update_level]
    states: {pull_movements: success}

right:
  from-the-opening-level:
    edit:
      "day = date('{{ ds }}', '-1 day')": day = '2026-02-28'
      "   WHERE day = '{{ ds }}'": "   WHERE day BETWEEN '2026-03-01' AND '{{ ds }}'"

wrong:
  builds-on-the-latest-row:
    edit: {"WHERE day = date('{{ ds }}', '-1 day')": ORDER BY day DESC LIMIT 1}
    gets: When 2 March is run again
    advice: When a day runs again, the latest row is no longer that of the day before.
    belief: retry-is-clean
  no-movements-is-null:
    edit: {"coalesce(sum(change), 0)": sum(change)}
    gets: "('2026-03-03', None)"
    advice: The sum of no rows is NULL, and so is any level plus NULL.
  one-run-at-a-time:
    edit: {depends_on_past=True: retries=0, "catchup=True,": "catchup=True, max_active_runs=1,"}
    gets: is cleared three days later, `stock` holds
    advice: A failed run has ended, so the next run goes ahead unless its task is told to look back.
  on-every-task:
    edit: {"catchup=True,": 'catchup=True, default_args={"depends_on_past": True},'}
    gets: "`pull_movements` is left with no state"
    advice: Only the task that reads yesterday's level has to wait.

equivalent:
  "update_level: day = -> day >=": SQLite takes the first row, which by the key is that of the day before.
