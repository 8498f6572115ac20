kind: sql
database: shop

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
    gets: This looks at direct upstream tasks only. The cause can be any number of steps upstream.
  every-ancestor:
    edit: {"WHERE w.state = 'upstream_failed'": ""}
    gets: This continues through tasks that are not `upstream_failed`. A failure upstream of such a task is not a root cause.
  any-failure-in-the-run:
    answer: |
      SELECT DISTINCT dag_id, run_id, b.task_id AS blocked_task, f.task_id AS root_cause
      FROM task_instances b JOIN task_instances f USING (dag_id, run_id)
      WHERE b.state = 'upstream_failed' AND f.state = 'failed'
    gets: Not every failure in a run is upstream of the blocked task. Follow the dependencies.
  once-for-each-path:
    edit: {UNION: UNION ALL}
    gets: A cause comes once for each path or mapped instance that leads to it. Return it once.
  past-the-failure:
    edit: {"w.state = 'upstream_failed'": "w.state IN ('failed', 'upstream_failed')"}
    gets: This continues past a `failed` task. That task did run, so the walk ends there.

equivalent:
  "w [JOIN -> LEFT JOIN] task_edges": A row with no edge finds no parent in the next join.
  "w.reached [JOIN -> LEFT JOIN] task_instances": A row with no parent has no state, so it is neither followed nor returned.
  "( [SELECT -> SELECT DISTINCT] dag_id,": "`UNION` removes repeated rows anyway."
