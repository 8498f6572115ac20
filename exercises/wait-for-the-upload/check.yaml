kind: dag

scenario:
  warehouse: |
    CREATE TABLE uploads (day TEXT, complete INTEGER);
    INSERT INTO uploads VALUES ('2026-02-28', 1);
  steps:
    - {at: 2026-03-02 00:40, sql: "INSERT INTO uploads VALUES ('2026-03-01', 0)"}
    - {at: 2026-03-02 01:05, sql: UPDATE uploads SET complete = 1}

cases:
  when the upload begins at 00:40 and is complete at 01:05: {}
  when the upload for 9 March is complete at 03:59:
    steps:
      - {at: 2026-03-10, unpause_until: 2026-03-10 01:00}
      - {at: 2026-03-10 03:59, sql: "INSERT INTO uploads VALUES ('2026-03-09', 1)"}
  when 5 March is backfilled on 16 March:
    warehouse: INSERT INTO uploads VALUES ('2026-03-05', 1)
    steps: [{at: 2026-03-16, backfill: [2026-03-05, 2026-03-05]}]

must:
  - should: The sensor should wait for it, and then let the load go ahead.
    states: {wait_for_upload: success, load: success}

  - should: The load should wait until the upload for its own day is complete.
    cases:
      when the upload begins at 00:40 and is complete at 01:05: {}
    rows:
      of: the list of early loads
      says: "`load` starts before 01:05"
      query: SELECT started_at FROM metadata.task_tries WHERE task_id = 'load' AND time(started_at) < '01:05'
      are: []

  - should: The run should fail by 04:30, with nothing loaded.
    cases:
      when the upload is not complete until 04:31:
        steps: [{at: 2026-03-02 04:31, sql: "INSERT INTO uploads VALUES ('2026-03-01', 1)"}]
    never_runs: [load]
    run_state: failed
    rows:
      of: the list of late DAG runs
      says: the run has not ended before 04:30
      query: SELECT ended_at FROM metadata.orchestrator_runs WHERE ended_at >= '2026-03-02 04:30'  -- a real poke takes a moment
      are: []

  - should: The load should start once the upload for its own day is complete, and within 20 minutes.
    explore:
      runs: [scheduled]
      examples: 7
      scenario: {warehouse: CREATE TABLE completed (at TEXT)}
      tables:
        uploads:
          columns: {day: [2026-02-28, 2029-01-01], complete: [1]}
          key: day
          always: [[$day, 0]]
      event:
        says: the upload is complete
        after_seconds: [5, 125, 1265, 3605, 5405, 7205, 10805]
        sql: UPDATE uploads SET complete = 1 WHERE day = '$day'; INSERT INTO completed VALUES (datetime('now'))
    states: {load: success}
    rows:
      of: the list of loads at the wrong time
      says: "`load` starts too early, or more than 20 minutes later"
      query: |
        SELECT at AS complete_at, started_at FROM metadata.task_tries, completed
        WHERE task_id = 'load' AND started_at NOT BETWEEN at AND datetime(at, '+21 minutes')  -- the last poke takes a minute
      are: []

right:
  a-python-sensor:
    edit_starter:
      "from airflow.sdk": "from airflow.providers.sqlite.hooks.sqlite import SqliteHook\nfrom airflow.sdk"
      "    load()": |2
            @task.sensor(poke_interval=900, timeout=4 * 3600, mode="reschedule")
            def wait_for_upload(ds):
                return (ds, 1) in SqliteHook().get_records("SELECT day, complete FROM uploads")

            wait_for_upload() >> load()

wrong:
  any-day:
    edit: {"day = '{{ ds }}' AND complete": complete}
    gets: "`load` starts before 01:05"
    advice: Check that the sensor is upstream of `load`, and that neither yesterday's row nor an unfinished one satisfies it.
  retries-for-patience:
    edit: {"timeout=timedelta(hours=4)": "timeout=timedelta(hours=2), retries=1"}
    gets: is complete at 03:59, `wait_for_upload` ends `failed`
    advice: The whole wait has to fit in `timeout`.
  no-timeout:
    edit: {"        timeout=timedelta(hours=4),\n": ""}
    gets: until 04:31, `load` still runs
    advice: A sensor waits until its `timeout`, which is seven days unless you set it.
  soft-fail:
    edit: {"hours=4)": "hours=4), soft_fail=True"}
    gets: the run ends `success`
    advice: A skip leaves the run green, and nobody would hear of the missing day.
  pokes-seldom:
    edit: {minutes=10: minutes=30}
    gets: more than 20 minutes later
    advice: A sensor notices only at its next poke, and `poke_interval` is the time between two.
  times-out-at-the-deadline:
    edit: {"hours=4)": "hours=4, minutes=30)"}
    gets: the run has not ended before 04:30
    advice: A sensor fails at its first poke after `timeout` has passed, so the timeout must end before the deadline.

equivalent:
  "wait_for_upload: 10 -> 11": Any interval of up to 20 minutes is soon enough.
  "wait_for_upload: 10 -> 9": Any interval of up to 20 minutes is soon enough.
  "wait_for_upload: drop minutes=": Poking with no pause is wasteful, but on time.
  "wait_for_upload: drop poke_interval=": The default is a poke a minute.
