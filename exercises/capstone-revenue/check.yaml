kind: dag
continues: capstone-wait
races: false

scenario:
  dag: shop_load
  warehouse: !file ../capstone-load/shop.sql
  steps: [{at: 2026-03-01 23:00, unpause_until: 2026-03-03 23:30}]

must:
  - should: "Requirement 3.1: an amount of 0 or less should fail `check_orders` on its first try, and stop the run."
    dag: shop_load
    cases:
      when an order of 1 March has the amount 0:
        warehouse: INSERT INTO raw_orders VALUES (30, '2026-03-01 12:00:00', 0)
        steps: [&first {at: 2026-03-01 23:00, unpause_until: 2026-03-01 23:30}]
      on 3 March, which has a negative amount: {steps: [{at: 2026-03-03 23:00, unpause_until: 2026-03-03 23:30}]}
    runs: 1
    states: {check_orders: failed}
    tries: {check_orders: 1}
    never_runs: [choose_path, sum_revenue, mark_closed, publish]
  - should: "Requirement 3.1: `check_orders` should run only after both loads have succeeded."
    dag: shop_load
    cases: {on 1 March: {steps: [*first]}}
    when: {fail: [load_orders, load_refunds]}
    max_faults: 1
    runs: 1
    never_runs: [check_orders]
  - should: "Requirements 3.2 and 3.3: each day should get one right row in `daily_revenue`, from the path that fits it."
    dag: shop_load
    cases: &days
      on a day of orders only, a day of refunds only and a closed day, with a bad order on another day:
        warehouse: |
          INSERT INTO exports VALUES ('2026-03-10'), ('2026-03-11'), ('2026-03-12');
          INSERT INTO raw_orders VALUES (31, '2026-03-10 09:00:00', 1), (32, '2026-03-10 10:00:00', 8), (33, '2026-03-10 11:00:00', 8);
          INSERT INTO raw_refunds VALUES (31, '2026-03-11 09:00:00', 6), (32, '2026-03-11 10:00:00', 6);
          INSERT INTO orders VALUES ('2026-03-20', 39, -5);
          INSERT INTO daily_revenue VALUES ('2026-03-10', 'closed', 0), ('2026-03-12', 'open', 99);
        steps: [{at: 2026-03-21 09:00, backfill: [2026-03-09 23:00, 2026-03-11 23:00]}]
      on 1 March: {steps: [*first]}
    states: [check_orders, sum_revenue, mark_closed]
    rows: daily_revenue
  - should: "Requirement 3.4: `publish` should run after either path, and print `Published` and the day."
    dag: shop_load
    cases: *days
    states: {publish: success}
    prints_like: {publish: 'Published \d{4}-\d\d-\d\d'}
  - should: "Requirement 3.4: nothing should be published after a failure."
    dag: shop_load
    cases:
      on 1 March: {steps: [*first]}
      on 2 March, when the shop is closed: {steps: [{at: 2026-03-02 23:00, unpause_until: 2026-03-02 23:30}]}
    when: {fail: [sum_revenue, mark_closed]}
    max_faults: 1
    runs: 1
    never_runs: [publish]

right:
  classic-and-finished:
    answer: !file ../capstone-month/classic.py

wrong:
  default-join:
    edit: {'(trigger_rule="none_failed_min_one_success")': ""}
    gets: "`publish` ends `skipped`"
    advice: One of the two paths is always skipped, and under the default trigger rule that skips the join.
    belief: join-runs
  check-retries:
    edit: {raise AirflowFailException: raise ValueError}
    gets: is tried 3 times, not 1
    advice: A retry reads the same bad row. Raise `AirflowFailException`, or give this task `retries=0`.
  closed-without-orders:
    edit: {' or amounts("refunds", day)': ""}
    gets: "`sum_revenue` ends `skipped`"
  keeps-the-old-row:
    edit: {"DO UPDATE SET status = excluded.status, revenue = excluded.revenue": DO NOTHING}
    gets: "`daily_revenue` holds the row"
    advice: A day may already have a row, from an earlier try. Replace it.

equivalent:
  "publish: rule none_failed": The branch always follows one path.
  "publish: rule one_success": Only one path runs.
