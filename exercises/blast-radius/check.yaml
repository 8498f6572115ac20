kind: sql
database: shop
order: [downstream DESC, dag_id, task_id]
cases:
  - |
    WITH RECURSIVE steps(n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM steps WHERE n < 25)
    INSERT INTO tasks SELECT 'long_chain', 'step_' || n, '@task', 'all_success', 0, 0 FROM steps;
    INSERT INTO task_edges SELECT dag_id, LAG(task_id) OVER (ORDER BY task_id), task_id FROM tasks LIMIT -1 OFFSET 1;

right:
  from-the-edges:
    answer: |
      WITH RECURSIVE p(dag_id, task_id, below) AS (
        SELECT * FROM task_edges UNION ALL
        SELECT dag_id, task_id, downstream_task_id FROM p JOIN task_edges USING (dag_id) WHERE upstream_task_id = below)
      SELECT dag_id, task_id, COUNT(DISTINCT below) AS downstream FROM tasks LEFT JOIN p USING (dag_id, task_id)
      GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2

wrong:
  paths:
    edit: {UNION: UNION ALL}
    gets: This counts paths. A task that two paths lead to counts once.
  children-only:
    edit: {b.reached: b.task_id}
    gets: These are the direct children only. Keep following the edges.
  leaves-lost:
    edit: {ORDER BY: HAVING downstream > 0 ORDER BY}
    gets: A task with nothing below it is lost. It should be there with 0.
