SELECT r.dag_id, t.task_id,
       SUM(t.state = 'failed') AS incidents,
       SUM(t.state = 'upstream_failed') AS symptoms
FROM task_instances AS t
JOIN orchestrator_runs AS r ON r.run_id = t.run_id
WHERE t.state IN ('failed', 'upstream_failed')
GROUP BY r.dag_id, t.task_id
ORDER BY incidents DESC, r.dag_id, t.task_id;
