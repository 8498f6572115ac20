SELECT i.dag_id, i.run_id
FROM task_instances AS i
WHERE NOT EXISTS (
    SELECT 1 FROM task_edges AS e
    WHERE e.dag_id = i.dag_id AND e.upstream_task_id = i.task_id
)
GROUP BY i.dag_id, i.run_id
HAVING SUM(i.state = 'skipped') = COUNT(*);
