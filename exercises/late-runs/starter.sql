SELECT run_id, dag_id, data_interval_end, started_at
FROM orchestrator_runs;
