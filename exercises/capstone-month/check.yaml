kind: dag
continues: capstone-report
races: false

scenario:
  dag: shop_load
  warehouse: !file ../capstone-load/shop.sql
  steps: [{at: 2026-03-01 23:00, unpause_until: 2026-03-03 23:30}]

must:
  - should: "Requirement 6.1: `update_month` should run after `write_report` has succeeded, and be the task that writes `month_to_date`."
    dag: shop_report
    cases: {on 1 March: {steps: [{at: 2026-03-01 23:00, unpause_until: 2026-03-01 23:30}]}}
    when: {fail: [write_report, update_month]}
    max_faults: 1
    runs: 1
    states: {update_month: [failed, upstream_failed]}
    rows: {of: "`month_to_date`", query: SELECT * FROM month_to_date, are: []}
  - should: "Requirement 6.2: every run should end `success`, with no help but what the calendar lists."
    dag: shop_load
    cases: &month
      in the month of March:
        warehouse: !file month.sql
        steps:
          - {at: 2026-03-01 23:00, unpause_until: 2026-03-31 23:00}
          - {at: 2026-03-04 09:00, sql: UPDATE raw_orders SET amount = 99 WHERE amount = -999}
          - {together: true, clear: [load_orders], run: 2026-03-02 23:00, downstream: true}
          - {at: 2026-03-07 03:10, sql: "INSERT INTO exports VALUES ('2026-03-06')"}
          - {at: 2026-03-10 22:59, sql: ALTER TABLE raw_orders RENAME TO offline_orders; ALTER TABLE raw_refunds RENAME TO offline_refunds}
          - {at: 2026-03-11 00:00, sql: ALTER TABLE offline_orders RENAME TO raw_orders; ALTER TABLE offline_refunds RENAME TO raw_refunds}
          - {at: 2026-03-13 12:00, suppose: {flaky: {load_orders: 1, sum_revenue: 1}}}
          - {at: 2026-03-14 12:00, suppose: {flaky: {}}}
          - {at: 2026-03-18 12:00, paused: true}
          - {at: 2026-03-21 12:00, paused: false}
          - {at: 2026-03-23 09:00, backfill: [2026-03-17 23:00, 2026-03-18 23:00]}
          - {at: 2026-04-01 08:00, sql: "INSERT INTO raw_orders VALUES (900, '2026-03-15 11:00:00', 70), (901, '2026-03-15 12:00:00', 20)"}
          - {together: true, clear: [load_orders], run: 2026-03-14 23:00, downstream: true}
    runs: 31
    states: [load_orders, sum_revenue]  # First, so that the verdict names the task that failed.
    run_state: success
  - should: "Requirement 6.3: at the end, each day's row in `daily_revenue` should be right."
    dag: shop_load
    cases: *month
    runs: 31
    rows: daily_revenue
  - should: "Requirement 6.3: at the end, each day's row in `reports` should be right."
    dag: shop_report
    cases: *month
    runs: 32
    rows: reports
    run_state: success
  - should: "Requirements 6.1 and 6.3: at the end, each day's row in `month_to_date` should be right, also after an earlier day has changed."
    dag: shop_report
    cases: *month
    runs: 32
    rows: month_to_date

right:
  classic:
    answer: !file classic.py

wrong:
  short-retries:
    edit: {minutes=30: minutes=10}
    gets: Requirement 6.2
    advice: The retries end before the outage of 11 March does.
  no-retry-for-the-total:
    edit: {"@task\n    def sum_revenue": "@task(retries=0)\n    def sum_revenue"}
    gets: "`sum_revenue` ends `failed`"
    advice: The worker of `sum_revenue` crashes on 14 March, and the task has no retry.
  only-adds-new-days:
    edit: {'["DELETE FROM month_to_date", insert]': 'f"{insert} EXCEPT SELECT * FROM month_to_date"'}
    gets: "`month_to_date` holds"
  counts-february:
    edit: {"PARTITION BY substr(day, 1, 7) ": ""}
    gets: "`month_to_date` holds the row"
    advice: The total starts again on the first day of each month.

equivalent:
  "publish: rule none_failed": The branch always follows one path.
  "publish: rule one_success": Only one path runs.
  "alert: rule all_failed": It has one upstream task.
  "shop_load: 2 -> 3": The retries still outlast the outage.
  "shop_load: 30 -> 31": The retries still outlast the outage.
  "shop_load: 30 -> 29": The retries still outlast the outage.
