WITH per_run AS (
    SELECT run_id,
           SUM(state = 'failed') AS failures,
           SUM(state = 'upstream_failed') AS blocked
    FROM task_instances
    GROUP BY run_id
)
SELECT r.dag_id,
       COUNT(*) AS runs,
       SUM(r.state = 'failed') AS failed_runs,
       ROUND(100.0 * SUM(r.state = 'success') / COUNT(*), 2) AS success_pct,
       COALESCE(SUM(t.failures), 0) AS real_failures,
       COALESCE(SUM(t.blocked), 0) AS blocked_tasks
FROM orchestrator_runs AS r
LEFT JOIN per_run AS t ON t.run_id = r.run_id
GROUP BY r.dag_id
ORDER BY success_pct, r.dag_id;
