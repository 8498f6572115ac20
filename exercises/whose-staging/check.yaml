kind: dag
rewrite: [stage, publish]

scenario:
  warehouse: |
    CREATE TABLE till (day TEXT, amount INTEGER);
    CREATE TABLE staging (day TEXT, amount INTEGER);
    CREATE TABLE report (day TEXT PRIMARY KEY, total INTEGER);
    INSERT INTO till VALUES ('2026-03-01', 120), ('2026-03-01', 80);
  fail: [publish]
  steps:
    - &two-nights {at: 2026-03-01 23:00, unpause_until: 2026-03-03 09:00}
    - &mended {at: 2026-03-02 09:00, suppose: {fail: []}}
    - &second-day {at: 2026-03-02 12:00, sql: "DELETE FROM till; INSERT INTO till VALUES ('2026-03-02', 45)"}
    - &clear {at: 2026-03-03 09:00, clear: [publish], run: 2026-03-01 23:00}

cases:
  after two ordinary runs: {fail: [], steps: [*two-nights, *second-day]}
  after `publish` for 1 March is cleared on 3 March: {}
  after each `stage` is lost once and retried: {fail: [], flaky: {stage: 1}, steps: [*two-nights, *second-day]}
  after a `publish` that had succeeded is cleared, with other amounts:
    fail: []
    warehouse: INSERT INTO till VALUES ('2026-03-01', 7)
  when a `stage` that starts at 23:58 is retried after midnight:
    fail: []
    flaky: {stage: 1}
    steps: [{at: 2026-03-01 23:58, unpause_until: 2026-03-02 09:00}]

explore:
  runs: [scheduled]
  clear: [publish, publish]
  examples: 9
  scenario:  # `till` shows only the latest day, as the prompt says.
    fail: []
    warehouse: |
      ALTER TABLE till RENAME TO till_history;
      CREATE VIEW till AS SELECT * FROM till_history WHERE day = date('now');
  tables:
    till_history:
      columns: {day: day, amount: [-20, 45, 80]}
      always: [[$day, 120]]

must:
  - should: Each day should have its own total.
    rows: report
    states: {stage: success, publish: success}

  - should: Nothing should be published from a day that was not staged.
    cases: {"": {fail: [], steps: []}}
    needs: {publish: [stage]}

right:
  pass-the-total:
    edit_starter:
      "        warehouse.run(COPY, parameters=[ds])": |2-
                warehouse.run(COPY, parameters=[ds])
                return warehouse.get_first("SELECT SUM(amount) FROM staging")[0]
      "def publish(ds):": "def publish(total, ds):"
      'total = warehouse.get_first("SELECT SUM(amount) FROM staging")[0]': pass
      "stage() >> publish()": publish(stage())

wrong:
  only-the-sum-is-keyed:
    edit: {'"DELETE FROM staging WHERE day = ?", parameters=[ds]': '"DELETE FROM staging"'}
    gets: "`report` holds the row `('2026-03-01', None)`"
    advice: By the time of the clear, that day's rows were gone. Which task removed them?
  only-the-delete-is-keyed:
    edit_starter: {'"DELETE FROM staging"': '"DELETE FROM staging WHERE day = ?", parameters=[ds]'}
    gets: "`report` holds the row `('2026-03-02', 245)`"
    advice: "`staging` now holds several days, and `publish` adds up all of them."
  never-deletes:
    edit: {'warehouse.run("DELETE FROM staging WHERE day = ?", parameters=[ds])': pass}
    gets: After each `stage` is lost once and retried
    belief: retry-is-clean

equivalent:
  "stage: day = -> day >=": When a day is staged, no later day is there yet.
