SELECT dag_id, upstream_task_id AS task_id, COUNT(*) AS downstream
FROM task_edges
GROUP BY dag_id, upstream_task_id;
