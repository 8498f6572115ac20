SELECT DISTINCT i.dag_id, i.run_id, i.task_id
FROM task_instances AS i
WHERE i.state = 'skipped'
  AND NOT EXISTS (
      SELECT 1 FROM task_edges AS e
      JOIN task_instances AS p ON p.dag_id = e.dag_id AND p.task_id = e.upstream_task_id
      WHERE e.dag_id = i.dag_id AND e.downstream_task_id = i.task_id
        AND p.run_id = i.run_id AND p.state = 'skipped'
  );
