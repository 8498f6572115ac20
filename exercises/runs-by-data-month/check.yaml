kind: sql
replaced_by: monthly-completeness
database: fixture
order: [month]
cases:
  # The last day of each month, for more than eight years.
  - |
    WITH RECURSIVE months(next) AS (SELECT '2017-09-01 00:00:00' UNION ALL SELECT datetime(next, '+1 month') FROM months WHERE next < '2026-03')
    INSERT INTO orchestrator_runs
    SELECT 'ds_' || date(day), 'daily_sales', day, day, next, 'scheduled', 'success', next, datetime(next, '+1 hour')
    FROM (SELECT *, datetime(next, '-1 day') AS day FROM months)

right:
  substring:
    answer: |
      SELECT substr(logical_date, 1, 7) AS month, SUM(state = 'success') AS runs FROM orchestrator_runs
      WHERE dag_id = 'daily_sales' GROUP BY 1 HAVING runs > 0 ORDER BY 1

wrong:
  by-wall-clock:
    edit: {data_interval_start: started_at}
    gets: "`started_at` gives a backfill's data to the month in which somebody ran it."
    belief: date-is-now
  by-the-end:
    edit: {data_interval_start: data_interval_end}
    gets: The last run of a month ends on the first of the next, but its data belongs to the month before.
  every-state:
    edit: {" AND state = 'success'": ""}
    gets: Only a successful run counts.
