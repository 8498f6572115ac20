SELECT dag_id, run_id
FROM orchestrator_runs
WHERE state = 'success';
