kind: dag
rewrite: [choose_load]
scenario:
  warehouse: |
    CREATE TABLE rebuild_days (day TEXT);
    CREATE TABLE decisions (day TEXT, try_number INTEGER, path TEXT);
    INSERT INTO rebuild_days VALUES ('2026-03-03');

cases:
  on an ordinary day: {}
  after two days are backfilled:
    steps: [{at: 2026-03-16 09:00, backfill: [2026-03-02, 2026-03-03]}]
  after the plan changes and the branch is cleared:
    steps:
      - sql: INSERT INTO rebuild_days VALUES ('2026-03-01')
      - {clear: [choose_load], downstream: true}
  after a first try that fails before it chooses, and two clears:
    fail: [choose_load]
    steps:
      - suppose: {fail: []}
      - {clear: [choose_load], downstream: true}
      - {clear: [choose_load], downstream: true}

explore:
  runs: [scheduled, late, backfill]
  clear: [choose_load]
  examples: 12
  tables:
    rebuild_days: {columns: {day: day}, key: day, corrected: true}

must:
  - should: It should have a row for each try, with the run's day and the path chosen.
    rows: decisions

  - should: The branch should still choose as it did.
    states: [full_refresh, merge_changes]

right:
  insert-rows:
    edit_starter:
      choose_load(ds): choose_load(ds, **context)
      return path: |-
        warehouse.insert_rows("decisions", [(ds, context["ti"].try_number, path)])
                return [path]

wrong:
  replaces-the-day:
    edit:
      "        warehouse.run(\n": "        warehouse.run('DELETE FROM decisions WHERE day = ?', parameters=[ds])\n        warehouse.run(\n"
    gets: the branch is cleared, `decisions` holds 1 row, not 2
    advice: The first decision is the one that somebody will ask about. Keep its row.
  dated-by-the-clock:
    edit: {"[ds, ti": "[str(datetime.now().date()), ti"}
    gets: After two days are backfilled, `decisions` holds the row
    belief: clock-for-date
  forgets-to-return:
    edit: {"        return path\n": ""}
    gets: "`merge_changes` ends `skipped`"
    advice: A branch that returns nothing skips every child.
