kind: dag
replaced_by: decide-as-of-the-run
rewrite: [choose_load]
scenario:
  warehouse: |
    CREATE TABLE changes (day TEXT, item TEXT);
    INSERT INTO changes VALUES
      ('2026-03-01', 'tea'), ('2026-03-02', 'tea'), ('2026-03-02', 'mug'), ('2026-03-02', 'pot');
  steps:
    - {at: 2026-03-02 23:00, unpause_until: 2026-03-03 12:00}
    - {at: 2026-03-04 12:00, sql: "INSERT INTO changes VALUES ('2026-03-03', 'jug'), ('2026-03-04', 'cup')"}
    - {at: 2026-03-05 09:00, clear: [choose_load], downstream: true}

explore:
  runs: [scheduled, late, backfill]
  clear: [choose_load]
  tables:
    changes:
      columns: {day: day, item: [tea, mug, pot]}

must:
  - should: Three changes on the run's day call for a merge.
    cases:
      on the night itself: &night
        steps: [{at: 2026-03-02 23:00, unpause_until: 2026-03-03 12:00}]
      when the run is cleared three days later: {}
    states: {merge_changes: success, full_refresh: skipped}

  - should: Four changes on the run's day call for a rebuild.
    cases:
      on a busy night:
        <<: *night
        warehouse: INSERT INTO changes VALUES ('2026-03-02', 'tray')
      when a busy night is cleared three days later:
        warehouse: INSERT INTO changes VALUES ('2026-03-02', 'tray')
      on a later busy night:
        warehouse: INSERT INTO changes SELECT '2026-03-09', item FROM changes
        steps: [{at: 2026-03-09 23:00, unpause_until: 2026-03-10 12:00}]
    states: {full_refresh: success, merge_changes: skipped}

  - should: Only more than 3 changes on the run's own day call for a rebuild.
    states: [full_refresh, merge_changes]

right:
  a-half-open-range:
    edit_starter: {"day >= ?": "day >= ?1 AND day < date(?1, '+1 day')"}

wrong:
  everything-so-far:
    edit: {"day = ?": "day <= ?"}
    gets: On the night itself, `merge_changes` ends `skipped`
    advice: Only the changes of the run's own day should count.
  today-by-the-clock:
    edit: {"day = ?": "day >= ? AND day = date('now')"}
    gets: When a busy night is cleared three days later
    belief: clock-for-date
