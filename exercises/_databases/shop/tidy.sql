-- After rows have been taken out, take out whatever no longer adds up, so that what is left could have happened.

DELETE FROM task_edges
WHERE (dag_id, upstream_task_id) NOT IN (SELECT dag_id, task_id FROM tasks)
   OR (dag_id, downstream_task_id) NOT IN (SELECT dag_id, task_id FROM tasks);

-- An instance has its run, its task and its tries, with none missing from its first to its last.
DELETE FROM task_instances AS i
WHERE (dag_id, run_id) NOT IN (SELECT dag_id, run_id FROM orchestrator_runs)
   OR (dag_id, task_id) NOT IN (SELECT dag_id, task_id FROM tasks)
   OR try_number > 0 AND NOT (
       SELECT COUNT(*) > 0 AND MIN(t.try_number) <= 2 AND MIN(t.try_number) + COUNT(*) - 1 = i.try_number
       FROM task_tries AS t
       WHERE (t.dag_id, t.run_id, t.task_id, t.map_index) = (i.dag_id, i.run_id, i.task_id, i.map_index));

-- An instance that ended without a try has a parent to account for that.
DELETE FROM task_instances AS i
WHERE try_number = 0 AND state IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM task_edges AS e
    JOIN task_instances AS p ON (p.dag_id, p.run_id, p.task_id) = (i.dag_id, i.run_id, e.upstream_task_id)
    JOIN tasks AS parent ON (parent.dag_id, parent.task_id) = (p.dag_id, p.task_id)
    JOIN tasks AS own ON (own.dag_id, own.task_id) = (i.dag_id, i.task_id)
    WHERE e.dag_id = i.dag_id AND e.downstream_task_id = i.task_id
      AND iif(i.state = 'upstream_failed', p.state LIKE '%failed',
              p.state = 'skipped' OR (p.state = 'success' AND (
                  parent.operator = '@task.branch' OR own.mapped OR own.trigger_rule = 'one_failed')))
);

-- A run has every task of its DAG, and a mapped one with indexes from 0.
DELETE FROM orchestrator_runs AS r
WHERE (SELECT COUNT(DISTINCT task_id) FROM task_instances WHERE dag_id = r.dag_id AND run_id = r.run_id)
        <> (SELECT max(COUNT(*), 1) FROM tasks WHERE dag_id = r.dag_id)
   OR EXISTS (SELECT 1 FROM task_instances WHERE dag_id = r.dag_id AND run_id = r.run_id
              GROUP BY task_id HAVING MAX(map_index) >= COUNT(*));

-- A run has the state that its tasks give it.
UPDATE orchestrator_runs AS r
SET state = (SELECT CASE WHEN MAX(state IS NULL) THEN 'running'
                         WHEN MAX(state LIKE '%failed' AND task_id NOT IN (
                             SELECT upstream_task_id FROM task_edges WHERE dag_id = r.dag_id)) THEN 'failed'
                         ELSE 'success' END
             FROM task_instances WHERE dag_id = r.dag_id AND run_id = r.run_id);

DELETE FROM task_instances WHERE (dag_id, run_id) NOT IN (SELECT dag_id, run_id FROM orchestrator_runs);

DELETE FROM task_tries
WHERE (dag_id, run_id, task_id, map_index) NOT IN (SELECT dag_id, run_id, task_id, map_index FROM task_instances);
