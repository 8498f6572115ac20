kind: sql
database: shop
order: [downstream DESC, dag_id, task_id]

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
    gets: These are only the direct downstream tasks. Keep following the dependencies.
  leaves-lost:
    edit: {ORDER BY: HAVING downstream > 0 ORDER BY}
    gets: A task with nothing downstream is lost. It should be there with 0.

equivalent:
  "( [SELECT -> SELECT DISTINCT] dag_id,": "`UNION` removes repeated rows anyway."
