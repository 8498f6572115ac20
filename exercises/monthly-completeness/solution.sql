WITH months AS (
    SELECT date(data_interval_start, 'start of month') AS first_day,
           COUNT(DISTINCT data_interval_start) FILTER (WHERE state = 'success') AS loaded_days
    FROM orchestrator_runs
    WHERE dag_id = 'daily_sales'
    GROUP BY first_day
)
SELECT strftime('%Y-%m', first_day) AS month, loaded_days,
       CAST(strftime('%d', first_day, '+1 month', '-1 day') AS INTEGER) - loaded_days AS missing_days
FROM months
ORDER BY month;
