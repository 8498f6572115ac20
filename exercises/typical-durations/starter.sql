SELECT r.dag_id, t.task_id, ROUND(AVG(t.duration_sec), 1) AS avg_sec
FROM task_instances AS t
JOIN orchestrator_runs AS r ON r.run_id = t.run_id
GROUP BY r.dag_id, t.task_id;
