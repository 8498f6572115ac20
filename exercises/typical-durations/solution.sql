SELECT r.dag_id, t.task_id,
       ROUND(AVG(t.duration_sec), 1) AS avg_sec,
       MAX(t.duration_sec) AS max_sec
FROM task_instances AS t
JOIN orchestrator_runs AS r ON r.run_id = t.run_id
WHERE t.state = 'success'
GROUP BY r.dag_id, t.task_id
HAVING COUNT(*) >= 2
ORDER BY avg_sec DESC, r.dag_id, t.task_id;
