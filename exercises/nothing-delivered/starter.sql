SELECT DISTINCT dag_id, run_id
FROM task_instances
WHERE state = 'skipped';
