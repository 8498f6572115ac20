SELECT dag_id, COUNT(*) AS runs
FROM orchestrator_runs
GROUP BY dag_id;
