kind: dag
continues: capstone-alert
races: false

scenario:
  dag: shop_load
  warehouse: !file ../capstone-load/shop.sql
  steps: [{at: 2026-03-01 23:00, unpause_until: 2026-03-03 23:30}]

must:
  - should: "Requirements 5.1 and 5.2: each `publish` should start a run of `shop_report`, whose `find_days` returns the published day."
    dag: shop_report
    cases: &days
      after 1 to 3 March, of which the last has a bad order: {steps: [{at: 2026-03-01 23:00, unpause_until: 2026-03-03 23:30}]}
      when a late order for 1 March arrives, and that day is cleared a week later:
        warehouse: INSERT INTO reports VALUES ('2026-03-05', 7, 70); INSERT INTO orders VALUES ('2026-03-05', 50, 10); INSERT INTO daily_revenue VALUES ('2026-03-05', 'open', 10)
        steps:
          - &first {at: 2026-03-01 23:00, unpause_until: 2026-03-01 23:30}
          - {sql: "INSERT INTO raw_orders VALUES (51, '2026-03-01 20:00:00', 33)"}
          - {at: 2026-03-09 09:00, clear: [load_orders], downstream: true}
    runs: 2
    returns: [find_days]
  - should: "Requirement 5.3: `reports` should hold one right row for each published day, and other days should stay as they are."
    dag: shop_report
    cases: *days
    runs: 2
    states: {write_report: success}
    rows: reports
  - should: "Requirement 5.1: a day that is not published should start no report."
    dag: shop_report
    cases: &one {on 1 March: {steps: [*first]}}
    when: {fail: [shop_load/publish]}
    runs: 0
  - should: "Requirement 5.1: `shop_report` should be scheduled on an asset."
    dag: shop_report
    cases: *one
    runs: 1
    rows:
      of: the run type
      query: SELECT run_type FROM metadata.orchestrator_runs WHERE dag_id = 'shop_report'
      are: [[asset_triggered]]
  - should: "Requirement 5.3: `write_report` should run only after `find_days` has succeeded."
    dag: shop_report
    cases: *one
    when: {fail: [find_days]}
    runs: 1
    never_runs: [write_report]
  - should: "Requirement 5.3: `write_report` should be the task that writes the report."
    dag: shop_report
    cases: *one
    when: {fail: [write_report]}
    runs: 1
    rows: {of: "`reports`", query: SELECT * FROM reports, are: []}

right:
  classic-and-finished:
    answer: !file ../capstone-month/classic.py
  mapped:
    edit:
      "def write_report(days):": "def write_report(day):"
      "for day in days:": "if day:"
      write_report(find_days()): write_report.expand(day=find_days())

wrong:
  yesterday-by-the-clock:
    edit: {'event.extra["day"] for': 'pendulum.now(ZONE).subtract(days=1).to_date_string() for'}
    gets: cleared a week later
    advice: After a clear, the published day is not yesterday. Let `publish` put its day in the event's extra.
    belief: clock-for-date
  outlet-on-one-path:
    edit: {", outlets=[revenue])": ")", "    @task\n    def sum_revenue(data_interval_start):": "    @task(outlets=[revenue])\n    def sum_revenue(data_interval_start):"}
    gets: gets 1 run, not 2
  appends:
    edit: {'run([delete, insert], parameters={"day": day})': 'run(insert, parameters={"day": day})'}
    gets: "`reports` holds 3 rows, not 2"

equivalent:
  "publish: rule none_failed": The branch always follows one path.
  "publish: rule one_success": Only one path runs.
  "alert: rule all_failed": It has one upstream task.
