SELECT r.dag_id, r.run_id, COUNT(DISTINCT i.task_id) AS failed_tasks
FROM orchestrator_runs AS r
JOIN task_instances AS i ON i.dag_id = r.dag_id AND i.run_id = r.run_id
WHERE r.state = 'success' AND i.state = 'failed'
GROUP BY r.dag_id, r.run_id;
