SELECT a.run_id AS first_run, b.run_id AS second_run,
       unixepoch(min(a.data_interval_end, b.data_interval_end))
         - unixepoch(max(a.data_interval_start, b.data_interval_start)) AS shared_sec
FROM orchestrator_runs AS a
JOIN orchestrator_runs AS b ON b.dag_id = a.dag_id AND a.run_id < b.run_id
WHERE a.state = 'success' AND b.state = 'success'
  AND a.data_interval_start < b.data_interval_end
  AND b.data_interval_start < a.data_interval_end;
