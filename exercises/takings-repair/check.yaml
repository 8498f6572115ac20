kind: dag
rewrite: [load, add_up]

# The week on the incident's page.
scenario:
  warehouse: !file warehouse.sql
  steps:
    - {at: 2026-03-11 12:00, unpause_until: 2026-03-13 10:00}
    - {at: 2026-03-13 09:00, clear: [load], run: 2026-03-12 00:00, downstream: true}
    - {at: 2026-03-14 08:00, unpause_until: 2026-03-16 09:00}

cases:
  after Wednesday's first run:
    steps: [&morning {at: 2026-03-11 12:00, unpause_until: 2026-03-11 13:00}]
  after Wednesday's two runs:
    steps: [&wednesday {at: 2026-03-11 12:00, unpause_until: 2026-03-12 01:00}]
  after Wednesday's first run is cleared on Thursday:
    steps: [*wednesday, &again {at: 2026-03-12 09:00, clear: [load], run: 2026-03-11 00:00, downstream: true}]
  after one of Wednesday morning's orders is corrected, another is cancelled, and their run is cleared:
    steps:
      - *wednesday
      - {at: 2026-03-12 08:00, sql: "UPDATE orders SET amount = 54 WHERE order_id = 7; DELETE FROM orders WHERE order_id = 8"}
      - *again
  with an order at midnight, after three runs whose loads are each lost once and retried:
    flaky: {load: 1}
    warehouse: INSERT INTO orders VALUES (90, '2026-03-12 00:00:00', 15)
    steps: [{at: 2026-03-11 12:00, unpause_until: 2026-03-12 13:00}]

explore:
  runs: [scheduled]
  clear: [load]
  examples: 6
  tables:
    orders:
      columns: {order_id: id, sold_at: time, amount: [15, 40, 75]}
      corrected: true

must:
  - should: The schedule should stay as it is.
    cases: {"": {steps: [*wednesday]}}
    dates: [data_interval_start, data_interval_end]

  - should: It should hold each order of the intervals that have run, once and as it now stands.
    rows: &sales {of: "`sales`", query: "SELECT order_id, sold_at, amount FROM sales"}

  - should: Each day's total should be that of its rows in `sales`.
    rows: {of: "`takings`", query: SELECT * FROM takings WHERE total <> 0}
    run_state: success

  - should: No total should be written from a load that failed.
    cases: {"": {steps: [*morning]}}
    when: {fail: [poll_tills, load]}
    max_faults: 1
    never_runs: [add_up]

  - should: No interval should be left out.
    cases:
      after a pause from Wednesday afternoon to Thursday afternoon:
        steps: [*morning, {at: 2026-03-12 15:00, unpause_until: 2026-03-12 16:00}]
    rows: *sales

right:
  half-days-by-the-hour:
    edit_starter:
      "WHERE date(sold_at) = :ds\"\nINSERT": "WHERE date(sold_at) = :ds AND (time(sold_at) < '12') = (time(:start) < '12')\"\nINSERT"
      "3, 11),": "3, 11), catchup=True, max_active_runs=1,"

wrong:
  blames-the-clock:
    edit_starter: {"datetime('now')": ":end"}
    gets: After Wednesday's two runs, `sales` holds 8 rows, not 10
    advice: Step through the second run. Which rows were there before it, and which after?
  never-deletes:
    edit: {"[DELETE, INSERT]": INSERT}
    gets: is cleared on Thursday, `sales` holds 12 rows
    belief: retry-is-clean
  the-day-so-far:
    edit_starter: {"sold_at >= datetime(:start)": "sold_at >= :ds"}
    gets: is cleared on Thursday, `sales` holds 8 rows
    advice: That works while the runs come in order. A run should delete only what it is about to load.
  only-the-delete:
    edit: {"    catchup=True,\n": ""}
    gets: the DAG makes 2 runs, not 3
    advice: Which runs does the scheduler make when a DAG is switched back on?
