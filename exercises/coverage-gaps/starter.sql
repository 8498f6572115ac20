SELECT dag_id, data_interval_start, data_interval_end
FROM orchestrator_runs
WHERE state = 'success'
ORDER BY dag_id, data_interval_start;
