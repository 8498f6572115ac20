kind: sql
database: fixture
order: [lag_days DESC, run_id]
cases:
  # A long backfill, whose lags take every value from 121 down to 1.
  - |
    WITH RECURSIVE days(day) AS (SELECT '2025-11-14' UNION ALL SELECT date(day, '+1 day') FROM days WHERE day < '2026-03-14')
    INSERT INTO orchestrator_runs
    SELECT 'ds_' || replace(day, '-', '_'), 'daily_sales', datetime(day), datetime(day), datetime(day, '+1 day'),
           'backfill', 'success', '2026-03-16 09:00:00', '2026-03-16 09:20:00'
    FROM days
  # Intervals of zero width that end a moment either side of midnight, and runs that start then: early, late, years late.
  - |
    WITH times(time) AS (VALUES ('00:00:00'), ('00:00:01'), ('23:59:58'), ('23:59:59')),
    runs AS (
        SELECT '2022-06-30 ' || ends.time AS due, datetime('2022-06-30 ' || starts.time, column1 || ' days') AS start
        FROM times AS ends, times AS starts, (VALUES (1), (2))
        UNION ALL VALUES ('2022-06-30 00:00:00', '2021-06-01 09:00:00'), ('2022-06-30 00:00:00', '2024-06-01 09:00:00'),
                         ('2022-06-30 00:00:00', '2026-03-01 09:00:00'), ('1995-06-30 00:00:00', '2026-03-01 09:00:00')
    )
    INSERT INTO orchestrator_runs
    SELECT 'manual_' || row_number() OVER (ORDER BY start, due), 'daily_sales', due, due, due, 'manual', 'success', start,
           datetime(start, '+20 minutes')
    FROM runs

right:
  days-since-1970:
    answer: |
      SELECT run_id, dag_id, data_interval_end, started_at,
             unixepoch(started_at) / 86400 - unixepoch(data_interval_end) / 86400 AS lag_days
      FROM orchestrator_runs WHERE started_at >= date(data_interval_end, '+2 days') ORDER BY -lag_days, run_id
  real-number:
    answer: |
      SELECT run_id, dag_id, data_interval_end, started_at,
             julianday(substr(started_at, 1, 10)) - julianday(substr(data_interval_end, 1, 10)) AS lag_days
      FROM orchestrator_runs WHERE lag_days >= 2 AND state <> 'queued' ORDER BY 5 DESC, 1

wrong:
  elapsed-time:
    edit: {date(started_at): started_at, date(data_interval_end): data_interval_end}
    gets: elapsed time, not calendar days
  one-day-late:
    edit: {"> 1": ">= 1"}
    gets: A lag of exactly 1 is not above 1.
  by-run-type:
    edit: {FROM orchestrator_runs: "FROM orchestrator_runs WHERE run_type <> 'scheduled'"}
    gets: Scheduled runs can be late too, as when they catch up after an outage.
  day-of-year:
    edit: {julianday(date(started_at)): "strftime('%j', started_at)", julianday(date(data_interval_end)): "strftime('%j', data_interval_end)"}
    gets: The day of the year starts again at New Year. `julianday` never does.
  subtracts-text:
    edit: {julianday(date(started_at)): date(started_at), julianday(date(data_interval_end)): date(data_interval_end)}
    gets: subtracts only their years
  from-the-logical-date:
    edit: {date(data_interval_end): date(logical_date)}
    gets: This measures from the start of the interval, but a run is not due until its interval ends.
    belief: date-is-now
  early-counts-as-late:
    edit: {CAST(: ABS(, " AS INTEGER": ""}
    gets: A manual run that starts before its interval ends is early, not late.
  no-tie-break:
    edit: {"DESC, run_id": DESC}
    gets: A tie-break is missing
  datediff:
    edit: {julianday(date(started_at)) - julianday(date(data_interval_end)): "DATEDIFF(started_at, data_interval_end)"}
    gets: has no `DATEDIFF()`

equivalent:
  "CAST(julianday( [date -> datetime] (started_at))": Counted from a midnight, the cast drops the time of day just as `date` does.
  "( [SELECT -> SELECT DISTINCT] run_id,": The rows already differ from each other.
