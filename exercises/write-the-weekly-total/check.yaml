kind: dag
scenario:
  warehouse: |
    CREATE TABLE orders (ordered_at TEXT, amount INTEGER);
    CREATE TABLE weeks (monday TEXT, revenue INTEGER);
    INSERT INTO weeks VALUES ('2026-02-23', 310), ('2026-12-28', 5);
    INSERT INTO orders VALUES
      ('2026-03-01 23:59:59', 1), ('2026-03-02 00:00:00', 20), ('2026-03-04 09:30:00', 20), ('2026-03-08 23:59:59', 400),
      ('2026-03-09 00:00:00', 8000), ('2026-03-23 12:00:00', 75), ('2026-03-31 08:00:00', 6);

cases:
  when it is unpaused from 20 February to 24 March: {steps: [{at: 2026-02-20 09:00, unpause_until: 2026-03-24 09:00}]}
  when it is first unpaused on Thursday 2 April: {steps: [{at: 2026-04-02 09:00, unpause_until: 2026-04-02 12:00}]}
  when an order is corrected and the first run is cleared in May:
    steps: [{sql: UPDATE orders SET amount = 300 WHERE amount = 400}, {at: 2026-05-06 09:00, clear: [total]}]

must:
  - should: It should run each Monday at midnight UTC, first on 9 March, with no catchup.
    dates: [run_after]
  - should: Each week should have one row, with the revenue of exactly that week.
    states: {total: success}
    rows: weeks

right:
  taskflow-counting-back:
    answer: |
      from datetime import datetime, timedelta
      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.sdk import dag, task

      @dag(schedule="0 0 * * MON", start_date=datetime(2026, 3, 9))
      def weekly():
          @task
          def total(logical_date, ds):
              monday, hook = (logical_date - timedelta(days=7)).strftime("%Y-%m-%d"), SqliteHook()
              rows = hook.get_records("SELECT amount FROM orders WHERE ordered_at >= ? AND ordered_at < ?", parameters=[monday, ds])
              hook.run("DELETE FROM weeks WHERE monday = ?", parameters=[monday])
              hook.run("INSERT INTO weeks VALUES (?, ?)", parameters=[monday, sum(amount for (amount,) in rows)])

          total()

      weekly()

wrong:
  plain-cron:
    edit: {'CronDataIntervalTimetable("0 0 * * 1", timezone="UTC")': '"0 0 * * 1"', "3, 2)": "3, 9)"}
    gets: exactly that week
    belief: old-interval
  no-delete:
    edit: {"DELETE FROM weeks WHERE monday = '{{ ds }}'": SELECT 1}
    gets: cleared in May
    advice: A clear does not remove what the task wrote. Delete the week's row first.
  sunday:
    edit: {0 0 * * 1: "@weekly"}
    gets: each Monday at midnight
    advice: "`@weekly` runs on Sundays. In a cron string, Monday is 1."

equivalent:
  "module: start_date in London": London keeps UTC on that date, and the timetable names its own zone.
  "module: 2 -> 1": The first Monday from 1 March is still 2 March.
