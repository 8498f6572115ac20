SELECT run_id, ended_at
FROM orchestrator_runs
WHERE state = 'failed';
