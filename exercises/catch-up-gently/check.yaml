kind: dag

scenario:
  minutes: {count_stock: 20}
  steps: [{at: 2026-03-10 09:00, unpause_until: 2026-03-10 18:00}]

must:
  - should: Each day from 1 to 9 March should get its run.
    dates: [data_interval_start, data_interval_end]
    states: {count_stock: success}

  - should: The database can bear no more than three.
    rows:
      of: the list of moments with too many counts
      says: more than three counts run at one time
      query: |
        SELECT a.started_at, count(DISTINCT b.run_id) AS counts_running
        FROM metadata.task_tries AS a JOIN metadata.task_tries AS b USING (task_id)
        WHERE task_id = 'count_stock' AND b.started_at <= a.started_at AND a.started_at < b.ended_at
        GROUP BY a.started_at HAVING counts_running > 3
      are: []

  - should: It should have caught up by then.
    rows:
      of: the list of counts that end after 10:15
      says: a count ends after 10:15
      query: SELECT run_id, ended_at FROM metadata.task_tries WHERE ended_at > '2026-03-10 10:15:00'
      are: []

  - should: The days after it has caught up should get their runs too.
    cases:
      when it stays unpaused until April:
        steps: [{at: 2026-03-10 09:00, unpause_until: 2026-04-02 09:00}]
    dates: [data_interval_start, data_interval_end]

right:
  a-limit-on-the-task:
    edit: {"    max_active_runs=3,\n": "", "@task": "@task(max_active_tis_per_dag=3)"}

wrong:
  no-catchup:
    edit: {"    catchup=True,\n": ""}
    gets: makes 1 run, not 9
    advice: In Airflow 3, catchup is off unless you ask for it.
  a-limit-within-each-run:
    edit: {max_active_runs: max_active_tasks}
    gets: More than three counts run at one time
    advice: The limit has to hold across runs. Each run has only one count of its own.
  one-at-a-time:
    edit: {max_active_runs=3: max_active_runs=1}
    gets: A count ends after 10:15
    advice: Use all the room that the database has.
