kind: dag
rewrite: [add_up]
scenario:
  warehouse: |
    CREATE TABLE stores (name TEXT, takings INTEGER);
    INSERT INTO stores VALUES ('harbour', 245), ('market', NULL), ('station', 180);

cases:
  with one store closed: {}
  with every store open: {warehouse: UPDATE stores SET takings = 310 WHERE name = 'market'}
  with every store closed: {warehouse: UPDATE stores SET takings = NULL}
  with no stores: {warehouse: DELETE FROM stores}

explore:
  examples: 9
  tables:
    stores:
      columns: {name: [airport, bridge, castle, harbour, market, park, station], takings: [null, null, 0, 0, 9, 180, 245, 245]}
      key: name

must:
  - should: The owner should get a total in every DAG run without a failure.
    states: {add_up: success, send_report: success}
    returns: [add_up]

  - should: A closed store should still show as skipped.
    cases:
      with one store closed: {}
    states: {"load_store[1]": skipped}

  - should: A total that lacks an open store should not be sent.
    cases:
      with one store closed: {}
    when: {fail: [list_stores, "load_store[0]", "load_store[2]"]}
    max_faults: 1
    never_runs: [send_report]

  - should: It should succeed, as no task failed.
    run_state: success

right:
  an-early-return:
    edit:
      "max(takings, default=0)": max(takings) if takings else 0

wrong:
  the-usual-join:
    edit: {none_failed: none_failed_min_one_success}
    gets: With every store closed, `add_up` ends `skipped`
    advice: In this run no upstream task succeeded, and the total is still wanted.
    belief: mapped-shrugs
  only-the-rule:
    edit: {", default=0": ""}
    gets: "`add_up` ends `failed`"
    advice: The rule let it run. Read its log to see what it was given when no instance returned anything.
  come-what-may:
    edit: {none_failed: all_done}
    gets: fails, `send_report` still runs
    advice: A failed instance is left out of the results just as a skipped one is, so that total would be too low.

equivalent:
  "load_store: add rule all_done": Without a list there is nothing to map over, so it still does not run.
