SELECT run_id, dag_id, state
FROM orchestrator_runs
WHERE date(started_at) = '2026-03-15';
