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
    states: {load_orders: success, sum_revenue: [success, skipped]}  # First, so that the verdict names the task that failed.
    run_state: success
  # The rows are written out, so that a passing check plays the month once and not twice.
  - should: "Requirement 6.3: at the end, each day's row in `daily_revenue` should be right."
    dag: shop_load
    cases: *month
    runs: 31
    rows:
      of: "`daily_revenue`"
      query: SELECT * FROM daily_revenue ORDER BY day
      are: [
        [2026-02-28, open, 500], [2026-03-01, open, 75], [2026-03-02, closed, 0], [2026-03-03, open, 159],
        [2026-03-04, open, 251], [2026-03-05, open, 192], [2026-03-06, open, 254], [2026-03-07, open, 197],
        [2026-03-08, open, 261], [2026-03-09, open, 214], [2026-03-10, open, 228], [2026-03-11, open, 221],
        [2026-03-12, open, 260], [2026-03-13, open, 228], [2026-03-14, open, 260], [2026-03-15, open, 90],
        [2026-03-16, open, 271], [2026-03-17, open, 223], [2026-03-18, open, 278], [2026-03-19, open, 223],
        [2026-03-20, open, 241], [2026-03-21, open, 231], [2026-03-22, open, 269], [2026-03-23, open, 245],
        [2026-03-24, open, 186], [2026-03-25, open, 198], [2026-03-26, open, 277], [2026-03-27, open, 232],
        [2026-03-28, open, 212], [2026-03-29, open, 194], [2026-03-30, open, 293], [2026-03-31, open, 240]]
  - should: "Requirement 6.3: at the end, each day's row in `reports` should be right."
    dag: shop_report
    cases: *month
    runs: 32
    rows:
      of: "`reports`"
      query: SELECT * FROM reports ORDER BY day
      are: [
        [2026-03-01, 3, 75], [2026-03-02, 0, 0], [2026-03-03, 2, 159], [2026-03-04, 5, 251],
        [2026-03-05, 4, 192], [2026-03-06, 5, 254], [2026-03-07, 5, 197], [2026-03-08, 5, 261],
        [2026-03-09, 5, 214], [2026-03-10, 4, 228], [2026-03-11, 5, 221], [2026-03-12, 5, 260],
        [2026-03-13, 5, 228], [2026-03-14, 5, 260], [2026-03-15, 2, 90], [2026-03-16, 5, 271],
        [2026-03-17, 5, 223], [2026-03-18, 5, 278], [2026-03-19, 5, 223], [2026-03-20, 4, 241],
        [2026-03-21, 5, 231], [2026-03-22, 5, 269], [2026-03-23, 5, 245], [2026-03-24, 5, 186],
        [2026-03-25, 4, 198], [2026-03-26, 5, 277], [2026-03-27, 5, 232], [2026-03-28, 5, 212],
        [2026-03-29, 4, 194], [2026-03-30, 5, 293], [2026-03-31, 5, 240]]
    run_state: success
  - should: "Requirements 6.1 and 6.3: at the end, each day's row in `month_to_date` should be right, also after an earlier day has changed."
    dag: shop_report
    cases: *month
    runs: 32
    rows:
      of: "`month_to_date`"
      query: SELECT * FROM month_to_date ORDER BY day
      are: [
        [2026-02-28, 500], [2026-03-01, 75], [2026-03-02, 75], [2026-03-03, 234], [2026-03-04, 485],
        [2026-03-05, 677], [2026-03-06, 931], [2026-03-07, 1128], [2026-03-08, 1389], [2026-03-09, 1603],
        [2026-03-10, 1831], [2026-03-11, 2052], [2026-03-12, 2312], [2026-03-13, 2540], [2026-03-14, 2800],
        [2026-03-15, 2890], [2026-03-16, 3161], [2026-03-17, 3384], [2026-03-18, 3662], [2026-03-19, 3885],
        [2026-03-20, 4126], [2026-03-21, 4357], [2026-03-22, 4626], [2026-03-23, 4871], [2026-03-24, 5057],
        [2026-03-25, 5255], [2026-03-26, 5532], [2026-03-27, 5764], [2026-03-28, 5976], [2026-03-29, 6170],
        [2026-03-30, 6463], [2026-03-31, 6703]]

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
