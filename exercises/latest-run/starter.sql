SELECT dag_id, run_id, state
FROM orchestrator_runs AS r
WHERE started_at = (SELECT MAX(started_at) FROM orchestrator_runs WHERE dag_id = r.dag_id);
