kind: dag
rewrite: [choose_load]

scenario:
  warehouse: |
    CREATE TABLE changes (item TEXT, changed_at TEXT);
    INSERT INTO changes VALUES
      ('tea', '2026-02-10 09:00:00'), ('mug', '2026-02-10 09:00:00'), ('pot', '2026-02-11 14:00:00'),
      ('tea', '2026-03-02 00:00:00'), ('mug', '2026-03-02 23:59:59');
  steps:
    - {at: 2026-03-03, unpause_until: 2026-03-03 12:00}
    - at: 2026-03-05 12:00
      sql: INSERT INTO changes VALUES ('jug', '2026-03-03 00:00:00')
    - {at: 2026-03-10 09:00, clear: [choose_load], downstream: true}

cases:
  when two of three items change on 2 March, a fourth is added later, and the run is cleared: {}
  when one of four items changes three times on 2 March:
    warehouse: |
      UPDATE changes SET item = 'tea' WHERE changed_at > '2026-03';
      INSERT INTO changes VALUES ('tea', '2026-03-02 12:00:00'), ('cup', '2026-02-20 10:00:00');
  when two of four items change on 2 March, and a third at the end of its interval:
    warehouse: INSERT INTO changes VALUES ('cup', '2026-02-20 10:00:00'), ('cup', '2026-03-03 00:00:00')

explore:
  runs: [scheduled, late, backfill]
  clear: [choose_load]
  tables:
    changes:
      columns: {item: [tea, mug, pot, jug, cup], changed_at: time}

must:
  - should: It should rebuild only if more than half of the items that existed by then changed in its interval.
    states: [full_refresh, merge_changes]

right:
  whole-days:
    edit:
      "changed_at >= datetime(:start) AND changed_at < datetime(:end)": date(changed_at) = date(:start)
      changed > items / 2: 2 * changed > items

wrong:
  every-item-so-far:
    edit: {"\n    WHERE changed_at < datetime(:end)": ""}
    gets: a fourth is added later, and the run is cleared, `full_refresh` ends `skipped`
    advice: The total counts items that did not exist yet. It needs the end of the data interval too.
  rows-for-items:
    edit: {'CHANGED = """SELECT count(DISTINCT item)': 'CHANGED = """SELECT count(*)'}
    gets: changes three times on 2 March, `full_refresh` ends `success`
    advice: An item that changes three times is still one item.
  half-is-enough:
    edit: {changed > items: changed >= items}
    gets: When two of four items change
    advice: Exactly half is not more than half.
