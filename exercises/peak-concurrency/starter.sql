SELECT dag_id, run_id, started_at, ended_at
FROM orchestrator_runs
ORDER BY dag_id, started_at;
