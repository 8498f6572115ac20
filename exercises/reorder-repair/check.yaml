kind: dag
rewrite: [load_stock/load, load_stock/clean_up]

# The week on the incident's page.
scenario:
  dag: reorder
  warehouse: !file warehouse.sql
  steps:
    - {dag: load_stock, at: 2026-03-09, unpause_until: 2026-03-14 08:00}
    - {at: 2026-03-11 10:00, sql: "UPDATE counts SET on_shelf = 51 WHERE on_shelf IS NULL"}
    - {dag: reorder, at: 2026-03-12 18:00, paused: true}
    - {dag: reorder, at: 2026-03-13 09:00, paused: false}

cases:
  on a normal night: &normal
    steps: [{dag: load_stock, trigger: 2026-03-10}]
  when the load for 14 March runs a week late:
    steps: [{dag: load_stock, at: 2026-03-21 09:00, trigger: 2026-03-14}]

must:
  - should: Each successful load should start one run of `reorder`, for that day, even if `clean_up` fails.
    dag: reorder
    even_if: {fail: [load_stock/clean_up]}
    runs: 1
    states: {order: success}
    rows: purchases

  - should: A load that fails should start no run of `reorder`.
    dag: reorder
    cases: &empty_count
      when a count is empty:
        warehouse: UPDATE counts SET on_shelf = NULL WHERE day = '2026-03-12' AND product = 'milk'
        steps: [{dag: load_stock, trigger: 2026-03-12}]
    runs: 0

  - should: Nothing should be ordered unless the stock was loaded.
    dag: reorder
    cases: {"": *normal}
    when: {fail: [load_stock/download, load_stock/load]}
    max_faults: 1
    runs: 0

  - should: A load that fails should fail its DAG run, and `staging` should still be emptied.
    dag: load_stock
    cases: *empty_count
    run_state: failed
    rows: staging

  - should: A download that fails should fail its DAG run.
    dag: load_stock
    cases: {"": *normal}
    when: {fail: [download]}
    run_state: failed

  - should: A normal run should succeed, and leave `staging` empty.
    dag: load_stock
    run_state: success
    rows: staging
    waits: {clean_up: [load]}

  - should: "`stock` should hold the day's counts, once."
    dag: load_stock
    cases:
      on a normal night: *normal
      when the run is cleared:
        steps: [{dag: load_stock, trigger: 2026-03-10}, {dag: load_stock, clear: [download], downstream: true}]
    rows: stock

right:
  one-more-task-as-outlet-and-leaf:
    edit_starter:
      ", outlets=[stock])": ")"
      "        outlet_events[stock].extra = {\"day\": ds}\n": "\n    @task(outlets=[stock])\n    def announce(ds, outlet_events):\n        outlet_events[stock].extra = {\"day\": ds}\n"
      "load() >> clean_up()": "load() >> [clean_up(), announce()]"

wrong:
  still-green:
    edit: {"clean_up().as_teardown()": "clean_up.override(trigger_rule='all_done')()"}
    gets: the run ends `success`, where it should be `failed`
    belief: green-is-clean
  no-cleanup-after-a-failure:
    edit: {".as_teardown()": ""}
    gets: "`staging` holds 2 rows, not 0"
    advice: The cleanup has to run after a failure too.
  a-teardown-with-the-outlet:
    edit_starter: {'trigger_rule="all_done", ': "", ">> clean_up()": ">> clean_up().as_teardown()"}
    gets: the DAG `reorder` gets 1 run, not 0
    advice: An event comes from a task that succeeds, even in a DAG run that fails.
  forgets-the-day:
    edit: {"        outlet_events[stock].extra = {\"day\": ds}\n": ""}
    gets: "`order` ends `failed`"
    advice: The task with the outlet has to set the event's extra.
