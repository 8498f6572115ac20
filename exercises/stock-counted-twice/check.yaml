kind: dag
rewrite: [update_stock]

scenario:
  warehouse: |
    CREATE TABLE stock (item TEXT PRIMARY KEY, delivered INTEGER, on_hand INTEGER);
    CREATE TABLE sales (day TEXT, item TEXT, quantity INTEGER);
    INSERT INTO stock VALUES ('teapot', 20, 20), ('kettle', 10, 10), ('tray', 5, 5);
    INSERT INTO sales VALUES ('2026-03-01', 'teapot', 3), ('2026-03-01', 'teapot', 3), ('2026-03-01', 'kettle', 1);
  steps:
    - &two-nights {at: 2026-03-01 23:00, unpause_until: 2026-03-03 09:00}
    - &second-day {at: 2026-03-02 12:00, sql: "INSERT INTO sales VALUES ('2026-03-02', 'teapot', 2)"}
    - &clear {at: 2026-03-03 09:00, clear: [update_stock], run: 2026-03-01 23:00}

cases:
  after two ordinary runs: {steps: [*two-nights, *second-day]}
  after the first of two runs is cleared: {}
  after an old sale is corrected and its run is cleared:
    steps:
      - *two-nights
      - *second-day
      - {at: 2026-03-03 08:00, sql: UPDATE sales SET quantity = 4 WHERE item = 'kettle'}
      - *clear

explore:
  runs: [scheduled, late, backfill]
  clear: [update_stock]
  examples: 12
  tables:
    sales:
      columns: {day: day, item: [teapot, kettle], quantity: [1, 2, 3]}
      corrected: true
    stock:
      columns: {item: [tray, mug, tea], delivered: [0, 5, 20], on_hand: [0, 3, 20]}
      key: item
      always: [[teapot, 900, 17], [kettle, 700, 700]]

must:
  - should: The task should succeed.
    states: {update_stock: success}
  - should: Each `on_hand` should be what was delivered less all that was sold.
    rows: stock
  - should: The task should only read it.
    rows: sales

right:
  in-python:
    edit_starter:
      "SqliteHook().run(UPDATE, parameters=[ds])": |-
        hook = SqliteHook()
                hook.run("UPDATE stock SET on_hand = delivered")
                for item, sold in hook.get_records("SELECT item, SUM(quantity) FROM sales GROUP BY item"):
                    hook.run("UPDATE stock SET on_hand = delivered - ? WHERE item = ?", parameters=[sold, item])

wrong:
  as-of-the-run:
    edit_starter: {= on_hand -: = delivered -, "day = ?": "day <= ?"}
    gets: After the first of two runs is cleared, `stock` holds the row `('teapot', 20, 14)`
    advice: The old run has wound the stock back to its own day, and the later sales are lost.
  no-sales-is-null:
    edit: {"COALESCE(SUM(quantity), 0)": SUM(quantity)}
    gets: "`('tray', 5, None)`"
    advice: The sum of no rows is NULL, and so is anything minus NULL.
  still-a-step:
    edit_starter: {"day = ?": "day IN (?)"}
    gets: "`('teapot', 20, 6)`"
    advice: The cleared run took its sales off a second time.
    belief: retry-is-clean
