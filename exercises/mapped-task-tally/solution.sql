SELECT i.dag_id, i.run_id, i.task_id,
       SUM(i.map_index >= 0) AS items,
       COUNT(*) FILTER (WHERE i.state = 'success') AS succeeded
FROM task_instances AS i
JOIN tasks AS t ON t.dag_id = i.dag_id AND t.task_id = i.task_id
WHERE t.mapped = 1
GROUP BY i.dag_id, i.run_id, i.task_id;
