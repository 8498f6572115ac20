SELECT strftime('%Y-%m', data_interval_start) AS month, COUNT(*) AS runs
FROM orchestrator_runs
WHERE dag_id = 'daily_sales' AND state = 'success'
GROUP BY month
ORDER BY month;
