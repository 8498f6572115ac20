WITH RECURSIVE below(dag_id, task_id, reached) AS (
    SELECT dag_id, task_id, task_id FROM tasks
    UNION
    SELECT b.dag_id, b.task_id, e.downstream_task_id
    FROM below AS b
    JOIN task_edges AS e ON e.dag_id = b.dag_id AND e.upstream_task_id = b.reached
)
SELECT dag_id, task_id, COUNT(*) - 1 AS downstream
FROM below
GROUP BY dag_id, task_id
ORDER BY downstream DESC, dag_id, task_id;
