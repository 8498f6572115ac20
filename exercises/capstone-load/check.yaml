kind: dag
races: false

scenario:
  dag: shop_load
  warehouse: !file shop.sql
  steps: [{at: 2026-03-01 23:00, unpause_until: 2026-03-03 23:30}]

must:
  - should: "Requirement 1.1: each run should own one Berlin day, from 1 March, with no catchup."
    dag: shop_load
    cases:
      when unpaused on 20 February, until 2 March: {steps: [{at: 2026-02-20 09:00, unpause_until: 2026-03-02 09:00}]}
      when unpaused on 30 March: {steps: [{at: 2026-03-30 09:00, unpause_until: 2026-03-30 10:00}], warehouse: "INSERT INTO exports VALUES ('2026-03-29')"}
    dates: [data_interval_start, data_interval_end, run_after]
  - should: "Requirements 1.2 and 1.3: `orders` should hold each order of the run's Berlin day, once."
    dag: shop_load
    cases: &loads
      on 1 March: &first {steps: [{at: 2026-03-01 23:00, unpause_until: 2026-03-01 23:30}]}
      when 28 to 30 March are backfilled, across the clock change:
        warehouse: &edges |
          INSERT INTO exports VALUES ('2026-03-28'), ('2026-03-29'), ('2026-03-30');
          INSERT INTO raw_orders VALUES (10, '2026-03-27 22:59:59', 5), (11, '2026-03-27 23:00:00', 7),
            (12, '2026-03-28 23:00:00', 11), (13, '2026-03-29 12:00:00', 13), (14, '2026-03-29 12:00:00', 13),
            (14, '2026-03-29 12:00:00', 13), (15, '2026-03-29 21:59:59', 17), (16, '2026-03-29 22:00:00', 19);
          INSERT INTO raw_refunds SELECT order_id + 100, created_at, amount - 4 FROM raw_orders WHERE order_id >= 10;
          INSERT INTO orders VALUES ('2026-04-01', 90, 30);
          INSERT INTO refunds VALUES ('2026-04-01', 190, 3);
        steps: [{at: 2026-04-02 09:00, backfill: [2026-03-27 23:00, 2026-03-29 22:00]}]
    rows: orders
    states: {load_orders: success}
  - should: "Requirements 1.2 and 1.3: `refunds` should hold each refund of the run's Berlin day, once."
    dag: shop_load
    cases: *loads
    rows: refunds
    states: {load_refunds: success}
  - should: "Requirement 1.4: a load that runs again should replace its day's rows."
    dag: shop_load
    cases:
      when the raw rows of 1 March are corrected and both loads are cleared:
        steps:
          - {at: 2026-03-01 23:00, unpause_until: 2026-03-01 23:30}
          - sql: >-
              DELETE FROM raw_orders WHERE order_id = 1; UPDATE raw_orders SET amount = 26 WHERE order_id = 3;
              UPDATE raw_refunds SET refund_id = 2, amount = 12
          - {at: 2026-03-09 09:00, clear: [load_orders, load_refunds]}
    rows:
      of: "`orders` with `refunds`"
      query: SELECT 'order' AS kind, day, order_id AS id, amount FROM orders UNION ALL SELECT 'refund', * FROM refunds
  - should: "Requirement 1.5: each load should fill its own table, even if the other fails."
    dag: shop_load
    cases: {on 1 March: *first}
    when: {fail: [load_orders, load_refunds]}
    max_faults: 1
    rows:
      of: the list of loaded tables
      query: SELECT 'orders' AS loaded FROM orders UNION SELECT 'refunds' FROM refunds

right:
  classic-and-finished:
    answer: !file ../capstone-month/classic.py

wrong:
  plain-cron:
    edit: {'CronDataIntervalTimetable("0 0 * * *", timezone=ZONE)': '"0 0 * * *"'}
    gets: Requirement 1.1
    advice: In Airflow 3, a plain cron string gives an interval of zero width.
    belief: old-interval
  the-utc-date:
    edit: {start.in_timezone(ZONE).to_date_string(): start.to_date_string()}
    gets: "`orders` holds the row"
    advice: Midnight in Berlin is still the day before in UTC, and `ds` is a UTC date too. Convert to Berlin time first.
  always-24-hours:
    edit: {'end.in_timezone("UTC")': 'start.in_timezone("UTC").add(hours=24)'}
    gets: across the clock change, `orders` holds 8 rows, not 7
  no-distinct:
    edit: {SELECT DISTINCT: SELECT}
    gets: "`orders` holds 4 rows, not 3"
    advice: The raw tables hold some rows twice.
  only-adds-new-ids:
    edit: {"[delete, insert]": '[insert + f" AND {id_column} NOT IN (SELECT {id_column} FROM {table})"]'}
    gets: Requirement 1.4
