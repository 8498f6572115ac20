WITH RECURSIVE owned AS (
    SELECT date(data_interval_start) AS day, state
    FROM orchestrator_runs
    WHERE dag_id = 'daily_sales'
),
calendar(day) AS (
    SELECT MIN(day) FROM owned
    UNION ALL
    SELECT date(day, '+1 day') FROM calendar WHERE day < (SELECT MAX(day) FROM owned)
)
SELECT day
FROM calendar
WHERE day NOT IN (SELECT day FROM owned WHERE state = 'success')
ORDER BY day;
