SELECT i.dag_id, i.run_id, i.task_id AS blocked_task, e.upstream_task_id AS root_cause
FROM task_instances AS i
JOIN task_edges AS e ON e.dag_id = i.dag_id AND e.downstream_task_id = i.task_id
WHERE i.state = 'upstream_failed';
