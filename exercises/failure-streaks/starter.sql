SELECT dag_id, MIN(logical_date) AS first_date, COUNT(*) AS failures
FROM orchestrator_runs
WHERE state = 'failed'
GROUP BY dag_id;
