kind: dag

scenario:
  pools: {default_pool: 1}
  warehouse: |
    CREATE TABLE uploads (shop TEXT, day TEXT, landed TEXT);
    INSERT INTO uploads VALUES ('hamburg', '2026-03-01', '00:00');
  steps: [{at: 2026-03-02 02:55, sql: "INSERT INTO uploads VALUES ('berlin', '2026-03-01', '02:55')"}]

cases:
  # The shortest wait is first, because each task is also made to fail in the first case.
  when Hamburg uploads at 00:03:
    warehouse: UPDATE uploads SET shop = 'berlin'
    steps: [{at: 2026-03-02 00:03, sql: "INSERT INTO uploads VALUES ('hamburg', '2026-03-01', '00:03')"}]
  when Berlin uploads at 02:55: {}
  when Hamburg uploads at 03:58:
    warehouse: UPDATE uploads SET shop = 'berlin'
    steps: [{at: 2026-03-02 03:58, sql: "INSERT INTO uploads VALUES ('hamburg', '2026-03-01', '03:58')"}]
  when Berlin does not upload until 04:46:
    steps: [{at: 2026-03-02 04:46, sql: "INSERT INTO uploads VALUES ('berlin', '2026-03-01', '04:46')"}]
  when neither shop uploads until 04:46:
    warehouse: DELETE FROM uploads
    steps:
      - at: 2026-03-02 04:46
        sql: INSERT INTO uploads VALUES ('berlin', '2026-03-01', '04:46'), ('hamburg', '2026-03-01', '04:46')

must:
  - should: A shop should be loaded if it uploads by 04:00, and skipped if it does not.
    states: [load_berlin, load_hamburg]
    run_state: success

  - should: Each shop should be loaded within 30 minutes of its own upload.
    rows:
      of: the list of loads at the wrong time
      says: a shop is loaded before its upload, or more than 30 minutes after it
      query: |
        SELECT task_id, landed, started_at FROM metadata.task_tries JOIN uploads ON task_id = 'load_' || shop
        WHERE time(started_at) NOT BETWEEN time(landed) AND time(landed, '+30 minutes')
      are: []

  - should: The summary needs at least one shop, and should wait for both.
    states: {summarize: as_solution}
    rows:
      of: the list of loads that end after the summary starts
      says: "`summarize` starts before both loads have ended"
      query: |
        SELECT other.task_id FROM metadata.task_tries AS summary, metadata.task_instances AS other
        WHERE summary.task_id = 'summarize' AND other.task_id GLOB 'load_*' AND other.ended_at > summary.started_at
      are: []

  - should: There should be no summary after a failure.
    cases:
      "": {warehouse: "INSERT INTO uploads VALUES ('berlin', '2026-03-01', '00:00')", steps: []}
    when: {fail: [load_berlin, load_hamburg]}
    max_faults: 1
    never_runs: [summarize]

right:
  through-default-args:
    edit:
      'mode="reschedule",': ""
      "start_date=datetime(2026, 3, 1),": 'start_date=datetime(2026, 3, 1), default_args={"mode": "reschedule"},'

wrong:
  holds-the-slot:
    edit: {reschedule: poke}
    gets: When neither shop uploads until 04:46, `load_hamburg` ends `success`
    advice: In `poke` mode, a sensor keeps the slot for as long as it waits.
  a-timeout-is-a-failure:
    edit: {soft_fail=True: soft_fail=False}
    gets: "`load_berlin` ends `upstream_failed`, not `skipped`"
    advice: A sensor that times out fails, unless it has `soft_fail`.
  a-summary-of-nothing:
    edit: {none_failed_min_one_success: none_failed}
    gets: "`summarize` ends `success`, not `skipped`"
    advice: No task failed, but no shop was loaded either.
