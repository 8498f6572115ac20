kind: dag

scenario:
  warehouse: |
    CREATE TABLE uploads (kind TEXT, day TEXT);
    INSERT INTO uploads VALUES ('sales', '2026-03-01');

explore:
  runs: [scheduled, backfill]
  examples: 5
  tables:
    uploads:
      columns: {kind: [sales, returns], day: day}

must:
  - should: The report should go out, in a green run.
    cases:
      with sales and no returns: {}
      with both uploads: {warehouse: "INSERT INTO uploads VALUES ('returns', '2026-03-01')"}
    states: {send_report: success}
    run_state: success

  - should: The report should wait for returns that are only late.
    cases:
      when the returns land at 01:30:
        steps: [{at: 2026-03-02 01:30, sql: "INSERT INTO uploads VALUES ('returns', '2026-03-01')"}]
      when the returns land at 01:59:
        steps: [{at: 2026-03-02 01:59, sql: "INSERT INTO uploads VALUES ('returns', '2026-03-01')"}]
    states: {wait_for_returns: success, send_report: success}
    waits: {send_report: [wait_for_returns]}

  - should: With no sales there should be no report, and the run should fail.
    cases:
      with returns and no sales: {warehouse: UPDATE uploads SET kind = 'returns'}
      with neither upload: {warehouse: DELETE FROM uploads}
      when the sales do not land until 02:45:
        warehouse: UPDATE uploads SET kind = 'returns'
        steps: [{at: 2026-03-02 02:45, sql: "INSERT INTO uploads VALUES ('sales', '2026-03-01')"}]
    never_runs: [send_report]
    run_state: failed

  - should: An error should stop the report, and fail the run.
    cases:
      when the poke for returns raises an error:
        warehouse: |
          DROP TABLE uploads;
          CREATE TABLE kinds (kind TEXT PRIMARY KEY, body TEXT);
          INSERT INTO kinds VALUES ('sales', '{"day": "2026-03-01"}'), ('returns', 'damaged');
          CREATE VIEW uploads AS SELECT kind, json_extract(body, '$.day') AS day FROM kinds;
      when the poke for sales raises an error:
        warehouse: |
          DROP TABLE uploads;
          CREATE TABLE kinds (kind TEXT PRIMARY KEY, body TEXT);
          INSERT INTO kinds VALUES ('returns', '{"day": "2026-03-01"}'), ('sales', 'damaged');
          CREATE VIEW uploads AS SELECT kind, json_extract(body, '$.day') AS day FROM kinds;
    never_runs: [send_report]
    run_state: failed

  - should: The report should wait for sales that are only late.
    cases:
      when the sales land at 01:59:
        warehouse: UPDATE uploads SET kind = 'returns'
        steps: [{at: 2026-03-02 01:59, sql: "INSERT INTO uploads VALUES ('sales', '2026-03-01')"}]
    states: {send_report: success}
    waits: {send_report: [wait_for_sales]}

  - should: The report should go out once the two hours are over.
    cases: {with sales and no returns: {}}
    rows:
      of: the list of late reports
      says: "`send_report` starts after 02:45"
      query: SELECT started_at FROM metadata.task_tries WHERE task_id = 'send_report' AND started_at > '2026-03-02 02:45'
      are: []

  - should: Only the sales of the run's own day decide whether the report goes out.
    states: {send_report: as_solution}
    run_state: as_solution

right:
  at-least-one-success:
    edit: {none_failed: none_failed_min_one_success}

wrong:
  only-soft-fail:
    edit: {'(trigger_rule="none_failed")': ""}
    gets: "`send_report` ends `skipped`"
    advice: A soft failure is a skip, and under the default rule a skip spreads.
  both-soft:
    edit: {"@task.sensor(**WAIT)": "@task.sensor(**WAIT, soft_fail=True)"}
    gets: With returns and no sales, `send_report` still runs
    advice: Only the returns are optional.
  errors-silenced:
    edit: {soft_fail=True: "soft_fail=True, silent_fail=True"}
    gets: raises an error, `send_report` still runs
    advice: A poke that raised an error was treated as a day with no returns.

equivalent:
  "send_report: rule none_failed_min_one_success": The sales sensor never skips, so with no failure there is a success.
