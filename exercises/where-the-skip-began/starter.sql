SELECT dag_id, run_id, task_id
FROM task_instances
WHERE state = 'skipped';
