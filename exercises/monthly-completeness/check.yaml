kind: sql
database: fixture
order: [month]
cases:
  # The last day of each month, for more than eight years.
  - |
    WITH RECURSIVE months(next) AS (SELECT '2017-09-01 00:00:00' UNION ALL SELECT datetime(next, '+1 month') FROM months WHERE next < '2026-03')
    INSERT INTO orchestrator_runs
    SELECT 'ds_' || date(day), 'daily_sales', day, day, next, 'scheduled', 'success', next, datetime(next, '+1 hour')
    FROM (SELECT *, datetime(next, '-1 day') AS day FROM months)
  # A month with every day loaded.
  - |
    WITH RECURSIVE days(day) AS (SELECT '2024-02-01 00:00:00' UNION ALL SELECT datetime(day, '+1 day') FROM days WHERE day < '2024-03')
    INSERT INTO orchestrator_runs
    SELECT 'ds_' || date(day), 'daily_sales', day, day, next, 'scheduled', 'success', next, datetime(next, '+1 hour')
    FROM (SELECT *, datetime(day, '+1 day') AS next FROM days)

right:
  days-first:
    answer: |
      SELECT substr(day, 1, 7) AS month, SUM(ok) AS loaded_days,
             julianday(day, 'start of month', '+1 month') - julianday(day, 'start of month') - SUM(ok) AS missing_days
      FROM (SELECT date(logical_date) AS day, MAX(state = 'success') AS ok FROM orchestrator_runs
            WHERE dag_id = 'daily_sales' GROUP BY 1)
      GROUP BY 1 ORDER BY 1

wrong:
  by-wall-clock:
    edit: {date(data_interval_start: date(started_at}
    gets: This counts a backfill's data under the month in which it ran.
    belief: date-is-now
  by-the-end:
    edit: {date(data_interval_start: date(data_interval_end}
    gets: The last run of a month ends on the first of the next, but its data belongs to the month before.
  counts-runs:
    edit: {DISTINCT data_interval_start: "*"}
    gets: This counts runs. Two successful runs for one day load one day.
  successes-only:
    edit: {"'daily_sales'": "'daily_sales' AND state = 'success'"}
    gets: A month with no successful run is lost. It should be there with 0 loaded days.

equivalent:
  "( [SELECT -> SELECT DISTINCT] date(data_interval_start,": The rows already differ from each other.
  "SELECT [date -> datetime] (data_interval_start,": A month starts at midnight.
  "COUNT(DISTINCT [data_interval_start -> data_interval_end] )": Each day has one start and one end.
