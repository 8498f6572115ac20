SELECT a.run_id AS first_run, b.run_id AS second_run
FROM orchestrator_runs AS a
JOIN orchestrator_runs AS b ON b.data_interval_start = a.data_interval_start;
