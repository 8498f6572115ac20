kind: dag
migration: true

scenario:
  warehouse: |
    CREATE TABLE orders (day TEXT, amount INTEGER);
    CREATE TABLE payouts (day TEXT PRIMARY KEY, amount INTEGER);
    INSERT INTO orders VALUES ('2026-03-02', 120), ('2026-03-02', 30), ('2026-03-03', 75), ('2026-03-04', 60);
  steps: [{at: 2026-03-02, unpause_until: 2026-03-04 07:00}]

cases:
  in its first two days: {}
  when it is unpaused three days late:
    steps: [{at: 2026-03-05 09:00, unpause_until: 2026-03-05 10:00}]
  in a week with weekend orders and none on Thursday:
    warehouse: |
      INSERT INTO orders VALUES
        ('2026-03-06', 41), ('2026-03-07', 17), ('2026-03-07', 17), ('2026-03-08', 230), ('2026-03-09', 8);
    steps: [{at: 2026-03-02, unpause_until: 2026-03-10 07:00}]
  when a refund brings a day to zero and its run is cleared:
    steps:
      - {at: 2026-03-02, unpause_until: 2026-03-03 07:00}
      - {at: 2026-03-03 08:00, sql: "INSERT INTO orders VALUES ('2026-03-02', -150)"}
      - {at: 2026-03-03 09:00, clear: [add_up], downstream: true}

must:
  - should: It should create the DAG runs that the original creates on Airflow 2.
    dates: [run_after, logical_date, data_interval_start, data_interval_end]
  - should: It should write the rows that the original writes on Airflow 2.
    rows: payouts
  - should: Each task should end as it does on Airflow 2.
    states: [add_up, pay, done]
  - should: After a failure, each task should end as it does on Airflow 2.
    cases: {"": {}}
    when: {fail: [add_up, pay]}
    states: [add_up, pay, done]
  - should: It should still run at 06:00 UTC after the clocks change.
    cases:
      when it is unpaused on 31 March:
        steps: [{at: 2026-03-31 09:00, unpause_until: 2026-03-31 10:00}]
    dates: [run_after]

right:
  taskflow:
    answer: |
      from datetime import datetime

      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.sdk import CronDataIntervalTimetable, dag, task

      @dag(schedule=CronDataIntervalTimetable("0 6 * * MON-FRI", "UTC"), start_date=datetime(2026, 3, 2), catchup=True)
      def payouts():
          @task
          def add_up(first, until):
              query = "SELECT sum(amount) FROM orders WHERE day >= ? AND day < ?"
              return SqliteHook().get_first(query, parameters=(first, until))[0]

          @task
          def pay(total, ds=None):
              if total is not None:
                  write = "INSERT INTO payouts VALUES (?, ?) ON CONFLICT DO UPDATE SET amount = excluded.amount"
                  SqliteHook().run(write, parameters=(ds, total))

          @task
          def done():
              pass

          pay(add_up("{{ ds }}", "{{ data_interval_end | ds }}")) >> done()

      payouts()

wrong:
  a-plain-string:
    edit: {'CronDataIntervalTimetable("0 6 * * 1-5", timezone="UTC")': '"0 6 * * 1-5"'}
    gets: makes 3 runs, not 2
    advice: On Airflow 3, a plain cron string starts a run at the beginning of its period, and gives it an empty interval.
    belief: old-interval
  no-catchup:
    edit: {"    catchup=True,\n": ""}
    gets: makes 1 run, not 3
    advice: The original does not set `catchup`, and the default has changed.
  pull-from-nobody:
    edit: {'task_ids="add_up", ': ""}
    gets: holds 0 rows, not 2
    advice: On Airflow 3, `xcom_pull` with no `task_ids` looks only at the task that calls it.
  tomorrow:
    edit: {"data_interval_end.strftime": "data_interval_start.add(days=1).strftime", "ds, data_interval_end": "ds, data_interval_start"}
    gets: 2026-03-06
    advice: The run after Friday's is on Monday, so `next_ds` was not always the next day.
  exit:
    edit: {"        return": "        raise SystemExit(0)"}
    gets: "`pay` ends `failed`"
    advice: On Airflow 3, a task that exits fails, even with the exit code 0.
  skip:
    edit: {"        return": "        raise AirflowSkipException", "import DAG, CronDataIntervalTimetable": "import DAG, CronDataIntervalTimetable\nfrom airflow.sdk.exceptions import AirflowSkipException"}
    gets: "`pay` ends `skipped`"
    advice: On Airflow 2, `sys.exit(0)` was a success, and the downstream task ran.
