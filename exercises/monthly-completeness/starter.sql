SELECT strftime('%Y-%m', started_at) AS month, COUNT(*) AS loaded_days
FROM orchestrator_runs
WHERE dag_id = 'daily_sales'
GROUP BY month
ORDER BY month;
