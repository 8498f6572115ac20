SELECT task_id, COUNT(*) AS incidents
FROM task_instances
WHERE state <> 'success'
GROUP BY task_id;
