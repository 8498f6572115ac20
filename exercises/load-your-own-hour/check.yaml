kind: dag
rewrite: [load]

scenario:
  warehouse: |
    CREATE TABLE orders (order_id INTEGER PRIMARY KEY, ordered_at TEXT, amount INTEGER);
    CREATE TABLE sales (order_id INTEGER PRIMARY KEY, ordered_at TEXT, amount INTEGER);
    INSERT INTO orders VALUES
      (1, '2026-02-01 22:59:59', 10), (2, '2026-02-01 23:00:00', 30), (3, '2026-02-01 23:59:59', 45),
      (4, '2026-02-02 00:00:00', 20), (5, '2026-03-16 08:55:00', 15), (6, '2026-03-16 09:05:00', 60),
      (7, '2026-03-16 09:40:00', 25), (8, '2026-03-16 10:10:00', 35);
  steps: [{at: 2026-03-16 10:20, unpause_until: 2026-03-16 10:30}]

cases:
  when the run for 09:00 starts at 10:20: {}
  when 23:00 on 1 February is backfilled on 16 March:
    steps: [{at: 2026-03-16 10:20, backfill: [2026-02-01 23:00, 2026-02-01 23:00]}]

explore:
  runs: [scheduled, late, backfill]
  consecutive: 2
  examples: 16
  tables:
    orders:
      columns: {order_id: id, ordered_at: time, amount: [0, 10, 25, 60]}

must:
  - should: The load should succeed.
    states: {load: success}
  - should: It should hold the orders of the run's own hour, and no others.
    rows: sales

right:
  with-a-hook:
    answer: |
      from datetime import datetime

      from airflow.providers.sqlite.hooks.sqlite import SqliteHook
      from airflow.sdk import CronDataIntervalTimetable, dag, task

      @dag(schedule=CronDataIntervalTimetable("0 * * * *", timezone="UTC"), start_date=datetime(2026, 3, 1))
      def hourly_sales():
          @task
          def load(logical_date):
              SqliteHook().run(
                  "REPLACE INTO sales SELECT * FROM orders WHERE ordered_at LIKE ?",
                  parameters=[logical_date.strftime("%Y-%m-%d %H:%%")],
              )

          load()

      hourly_sales()

wrong:
  only-the-start:
    edit: {"'{{ data_interval_end }}'": "'now'"}
    gets: starts at 10:20, `sales` holds 3 rows, not 2
    advice: The run took an order from outside its hour. Both bounds have to come from the interval.
  clock-rounded-to-the-hour:
    edit_starter:
      "datetime('now', '-1 hour')": "strftime('%Y-%m-%d %H:00:00', 'now', '-1 hour')"
      "< datetime('now')": "< strftime('%Y-%m-%d %H:00:00', 'now')"
    gets: is backfilled on 16 March, `sales` holds the row `(6
    belief: clock-for-date
  the-whole-day:
    edit: {"datetime('{{ data_interval_start }}')": "'{{ ds }}'", "datetime('{{ data_interval_end }}')": "date('{{ ds }}', '+1 day')"}
    gets: "`sales` holds 4 rows, not 2"
    advice: "`ds` names a whole day, and this run owns one hour of it."
  compared-as-they-come:
    edit_starter: {"datetime('now', '-1 hour')": "'{{ data_interval_start }}'", "datetime('now')": "'{{ data_interval_end }}'"}
    gets: "holds the row `(4, '2026-02-02 00:00:00', 20)` and lacks `(2, '2026-02-01 23:00:00', 30)`"
    advice: Each edge has gone to the wrong run. Use `>=` and `<`, and keep `datetime()`, since a template adds `+00:00` to the text.

equivalent:
  "load: SELECT * -> SELECT DISTINCT *": Each order has an id of its own.
