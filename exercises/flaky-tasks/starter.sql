SELECT dag_id, task_id, COUNT(*) AS rescued
FROM task_instances
WHERE try_number > 1
GROUP BY dag_id, task_id;
