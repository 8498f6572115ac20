SELECT date(data_interval_start) AS day
FROM orchestrator_runs
WHERE dag_id = 'daily_sales' AND state <> 'success'
ORDER BY day;
