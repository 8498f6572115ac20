WITH RECURSIVE walk(dag_id, run_id, blocked_task, reached, state) AS (
    SELECT dag_id, run_id, task_id, task_id, state
    FROM task_instances
    WHERE state = 'upstream_failed'
    UNION
    SELECT w.dag_id, w.run_id, w.blocked_task, p.task_id, p.state
    FROM walk AS w
    JOIN task_edges AS e ON e.dag_id = w.dag_id AND e.downstream_task_id = w.reached
    JOIN task_instances AS p
      ON p.dag_id = w.dag_id AND p.run_id = w.run_id
     AND p.task_id = e.upstream_task_id
    WHERE w.state = 'upstream_failed'
)
SELECT dag_id, run_id, blocked_task, reached AS root_cause
FROM walk
WHERE state = 'failed';
