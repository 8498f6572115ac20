kind: dag
rewrite: [load]
scenario:
  warehouse: |
    CREATE TABLE till (day TEXT, amount INTEGER);
    CREATE TABLE sales (day TEXT, amount INTEGER NOT NULL);
    CREATE TABLE loads (day TEXT, row_count INTEGER);
    INSERT INTO till VALUES ('2026-02-28', 9), ('2026-03-02', 40), ('2026-03-02', 4);
    INSERT INTO sales VALUES ('2026-02-28', 9);
    INSERT INTO loads VALUES ('2026-02-28', 1);

cases:
  on a day with no sales: {}
  after a day with no sales is cleared:
    steps: [{clear: [load]}]
  on a day with two sales: {logical_date: 2026-03-02 23:00}
  after a late sale arrives and the task is cleared:
    logical_date: 2026-03-02 23:00
    steps: [{sql: "INSERT INTO till VALUES ('2026-03-02', 25)"}, {clear: [load]}]
  after the day's sales are struck off and the task is cleared:
    logical_date: 2026-03-02 23:00
    steps: [{sql: "DELETE FROM till WHERE day = '2026-03-02'"}, {clear: [load]}]

explore:
  runs: [scheduled, late, backfill]
  clear: [load]
  examples: 14
  tables:
    till:
      columns: {day: day, amount: [-9, 0, 4, 40]}
      corrected: true
    sales:
      columns: {day: ["2026-02-28", "2029-01-01"], amount: [9]}
    loads:
      columns: {day: ["2026-02-28", "2029-01-01"], row_count: [0, 1]}
      key: day

must:
  - should: Each loaded day should have one row there, with its count.
    rows: loads

  - should: The day's sales should still be loaded, once.
    states: {load: success}
    rows: sales

  - should: A day that was not loaded should get no marker.
    cases:
      when a bad row makes the copy fail:
        logical_date: 2026-03-02 23:00
        warehouse: INSERT INTO till VALUES ('2026-03-02', NULL)
    states: {load: failed}
    rows: loads

right:
  counted-in-sql:
    edit:
      '"INSERT INTO loads VALUES (?, ?)", parameters=[ds, count]': >-
        "INSERT INTO loads SELECT ?, COUNT(*) FROM sales WHERE day = ?", parameters=[ds, ds]

wrong:
  no-row-for-no-rows:
    edit:
      '"INSERT INTO loads VALUES (?, ?)", parameters=[ds, count]': >-
        "INSERT INTO loads SELECT day, COUNT(*) FROM sales WHERE day = ? GROUP BY day", parameters=[ds]
    gets: On a day with no sales, `loads` holds 1 row, not 2
    advice: The empty day is the one that needs its marker. A skip writes none, and nor does a `GROUP BY` over no rows.
  a-marker-for-each-try:
    edit: {DELETE FROM loads: SELECT 1 FROM loads}
    gets: is cleared, `loads` holds 3 rows, not 2
    advice: The first try's marker is still there. Replace it.
  no-copy-on-an-empty-day:
    edit: {'warehouse.run("DELETE FROM sales': 'count and warehouse.run("DELETE FROM sales'}
    gets: struck off and the task is cleared, `sales` holds 3 rows, not 1
    advice: The marker says 0, and the old rows are still there. An empty day needs its delete too.
  marks-before-the-copy:
    edit_starter:
      "if count == 0:\n            raise AirflowSkipException(\"no sales today\")": |-
        warehouse.run("DELETE FROM loads WHERE day = ?", parameters=[ds])
                warehouse.run("INSERT INTO loads VALUES (?, ?)", parameters=[ds, count])
    gets: When a bad row makes the copy fail, `loads` holds 2 rows
    advice: Write the marker only once the copy has worked.
