SELECT dag_id, run_id, task_id, map_index, duration_sec AS working_sec
FROM task_instances
WHERE try_number > 1;
