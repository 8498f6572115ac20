kind: dag
continues: capstone-revenue
races: false

scenario:
  dag: shop_load
  warehouse: !file ../capstone-load/shop.sql
  steps: [{at: 2026-03-01 23:00, unpause_until: 2026-03-03 23:30}]

must:
  - should: "Requirement 4.1: after any failure, `alert` should print `No revenue for` and the day, in one try."
    dag: shop_load
    cases: &first {on 1 March: {steps: [{at: 2026-03-01 23:00, unpause_until: 2026-03-01 23:30}]}}
    when: &faults {fail: [wait_for_export, load_refunds, sum_revenue, publish]}
    max_faults: 1
    runs: 1
    prints: {alert: No revenue for 2026-03-01}
    tries: {alert: 1}
  - should: "Requirement 4.1: after any failure, `alert` should print `No revenue for` and the day, in one try."
    dag: shop_load
    cases: {"on 3 March, which has a negative amount": {steps: [{at: 2026-03-03 23:00, unpause_until: 2026-03-03 23:30}]}}
    runs: 1
    prints: {alert: No revenue for 2026-03-03}
  - should: "Requirement 4.2: `alert` should not run when nothing fails."
    dag: shop_load
    cases: *first
    runs: 1
    never_runs: [alert]
    run_state: success
  - should: "Requirement 4.3: a run in which a task failed should end `failed`."
    dag: shop_load
    cases: *first
    when: *faults
    max_faults: 1
    runs: 1
    run_state: failed

right:
  classic-and-finished:
    answer: !file ../capstone-month/classic.py

wrong:
  green-run:
    edit: {'raise AirflowFailException("An upstream task failed")': pass}
    gets: the run ends `success`
    advice: A run's state comes from its leaves, and `alert` is now the only leaf.
    belief: green-is-clean
  alerts-three-times:
    edit: {'AirflowFailException("An upstream task failed")': 'RuntimeError("An upstream task failed")'}
    gets: "`alert` is tried 3 times"
    advice: "`default_args` gives this task retries too, and each try sends the alert again."
  watches-only-the-check:
    edit: {">> publish() >> alert()": ">> publish()\n    path >> alert()"}
    gets: "`alert` does not print"

equivalent:
  "publish: rule none_failed": The branch always follows one path.
  "publish: rule one_success": Only one path runs.
  "alert: rule all_failed": It has one upstream task.
