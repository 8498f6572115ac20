SELECT dag_id, run_id, task_id, COUNT(*) AS items
FROM task_instances
WHERE map_index >= 0
GROUP BY dag_id, run_id, task_id;
