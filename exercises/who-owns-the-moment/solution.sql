SELECT run_id, dag_id, state
FROM orchestrator_runs
WHERE data_interval_start <= '2026-03-15 10:00:00'
  AND data_interval_end > '2026-03-15 10:00:00';
