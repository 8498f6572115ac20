kind: sql
database: shop
cases:
  # Deeper than anyone would write joins for.
  - |
    WITH RECURSIVE steps(n) AS (SELECT 10 UNION ALL SELECT n + 1 FROM steps WHERE n < 25)
    INSERT INTO tasks SELECT 'long_chain', 'step_' || n, '@task', 'all_success', 0, 0 FROM steps;
    INSERT INTO task_edges SELECT dag_id, LAG(task_id) OVER (ORDER BY task_id), task_id FROM tasks LIMIT -1 OFFSET 1;
    INSERT INTO orchestrator_runs (dag_id, run_id, run_type, state) VALUES ('long_chain', 'by_hand', 'manual', 'failed');
    INSERT INTO task_tries (dag_id, run_id, task_id, map_index, state, try_number)
    VALUES ('long_chain', 'by_hand', 'step_10', -1, 'failed', 1);
    INSERT INTO task_instances (dag_id, run_id, task_id, map_index, state, try_number)
    SELECT dag_id, 'by_hand', task_id, -1, iif(task_id = 'step_10', 'failed', 'upstream_failed'), task_id = 'step_10' FROM tasks;

right:
  walking-down:
    answer: |
      WITH RECURSIVE spread AS (
        SELECT dag_id, run_id, task_id, task_id AS root_cause FROM task_instances WHERE state = 'failed'
        UNION ALL
        SELECT dag_id, run_id, i.task_id, root_cause FROM spread s JOIN task_edges e USING (dag_id) JOIN task_instances i USING (dag_id, run_id)
        WHERE e.upstream_task_id = s.task_id AND i.task_id = e.downstream_task_id AND i.state = 'upstream_failed')
      SELECT DISTINCT dag_id, run_id, task_id AS blocked_task, root_cause FROM spread WHERE task_id <> root_cause

wrong:
  one-step:
    edit: {"w.state = 'upstream_failed'": w.reached = w.blocked_task}
    gets: This looks at direct parents only. The cause can be any number of steps up.
  every-ancestor:
    edit: {"WHERE w.state = 'upstream_failed'": ""}
    gets: This walks on through a task that ran. A failure behind such a task blocked nothing here.
  any-failure-in-the-run:
    answer: |
      SELECT DISTINCT dag_id, run_id, b.task_id AS blocked_task, f.task_id AS root_cause
      FROM task_instances b JOIN task_instances f USING (dag_id, run_id)
      WHERE b.state = 'upstream_failed' AND f.state = 'failed'
    gets: Not every failure in a run is upstream of the blocked task. Follow the edges.
  once-for-each-path:
    edit: {UNION: UNION ALL}
    gets: A cause comes once for each path or mapped instance that leads to it. Return it once.
  past-the-failure:
    edit: {"w.state = 'upstream_failed'": "w.state IN ('failed', 'upstream_failed')"}
    gets: This walks on past a `failed` task. That task did run, so the walk ends there.

equivalent:
  "w [JOIN -> LEFT JOIN] task_edges": A row with no edge finds no parent in the next join.
  "w.reached [JOIN -> LEFT JOIN] task_instances": A row with no parent has no state, so it is neither followed nor returned.
