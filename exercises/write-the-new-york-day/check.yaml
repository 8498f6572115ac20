kind: dag
scenario:
  warehouse: |
    CREATE TABLE orders (ordered_at TEXT, amount INTEGER);
    INSERT INTO orders VALUES
      ('2026-03-07 04:59:59', 1), ('2026-03-07 05:00:00', 2), ('2026-03-07 14:30:00', 2), ('2026-03-08 04:30:00', 8),
      ('2026-03-08 05:00:00', 16), ('2026-03-09 03:59:59', 32), ('2026-03-09 04:00:00', 64), ('2026-03-09 09:00:00', 128),
      ('2026-07-01 04:30:00', 7), ('2026-07-02 04:30:00', 70),
      ('2026-11-01 03:59:59', 3), ('2026-11-01 04:00:00', 30), ('2026-11-02 04:59:59', 300), ('2026-11-02 05:00:00', 3000);
  steps: [{at: 2026-03-08 15:00, unpause_until: 2026-03-11 15:00}]

cases:
  around 8 March: {}
  on 2 July: {steps: [{at: 2026-07-02 15:00, unpause_until: 2026-07-02 16:00}]}
  around 1 November: {steps: [{at: 2026-11-01 15:00, unpause_until: 2026-11-03 15:00}]}
  when the run of 8 March is cleared the next night:
    steps: [{at: 2026-03-08 15:00, unpause_until: 2026-03-08 16:00}, {at: 2026-03-09 07:00, clear: [revenue]}]

must:
  - should: It should run at 06:00 in New York, with no catchup.
    dates: [run_after]
  - should: It should return the revenue of the previous calendar day in New York.
    states: {revenue: success}
    returns: [revenue]

right:
  classic-with-zoneinfo:
    answer: |
      from datetime import datetime, timedelta
      from zoneinfo import ZoneInfo
      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.providers.standard.operators.python import PythonOperator
      from airflow.sdk import DAG, CronDataIntervalTimetable

      def revenue(data_interval_end):
          zone = ZoneInfo("America/New_York")
          day = data_interval_end.astimezone(zone).date() - timedelta(days=1)
          rows = SqliteHook().get_records("SELECT * FROM orders")
          return sum(amount for at, amount in rows if datetime.fromisoformat(at + "+00:00").astimezone(zone).date() == day)

      with DAG("ny", schedule=CronDataIntervalTimetable("0 6 * * *", timezone="America/New_York"), start_date=datetime(2026, 1, 5)):
          PythonOperator(task_id="revenue", python_callable=revenue)

wrong:
  always-24-hours:
    edit: {days=1: hours=24}
    gets: Around 8 March
    belief: no-clock-changes
  by-the-clock:
    edit: {pendulum.instance(logical_date): pendulum.now()}
    gets: cleared the next night
    belief: clock-for-date
  six-in-utc:
    edit: {", tz=ZONE": ""}
    gets: It should run at 06:00 in New York
    advice: A cron string is read in the zone of `start_date`.

equivalent:
  "new_york_revenue: 2026 -> 202": With catchup off, an earlier start date makes the same runs.
  "new_york_revenue: 1 -> 2": The start date is still weeks before the DAG is unpaused.
  "new_york_revenue: 1 -> 2 (2)": The start date is still in January.
