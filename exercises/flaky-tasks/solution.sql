SELECT i.dag_id, i.task_id, COUNT(*) AS rescued
FROM task_instances AS i
WHERE i.state = 'success'
  AND EXISTS (
      SELECT 1 FROM task_tries AS t
      WHERE t.dag_id = i.dag_id AND t.run_id = i.run_id
        AND t.task_id = i.task_id AND t.map_index = i.map_index
        AND t.state = 'failed'
  )
GROUP BY i.dag_id, i.task_id
ORDER BY rescued DESC, i.dag_id, i.task_id;
