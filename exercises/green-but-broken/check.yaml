kind: sql
database: shop

right:
  tasks-first:
    answer: |
      SELECT dag_id, run_id, COUNT(*) AS failed_tasks
      FROM (SELECT DISTINCT dag_id, run_id, task_id FROM task_instances WHERE state = 'failed')
      WHERE (dag_id, run_id, 'success') IN (SELECT dag_id, run_id, state FROM orchestrator_runs) GROUP BY 1, 2

wrong:
  run-id-alone:
    edit: {"i.dag_id = r.dag_id AND ": ""}
    gets: Two DAGs can have the same `run_id`. Join on `dag_id` too.
  symptoms-too:
    edit: {"= 'failed'": "IN ('failed', 'upstream_failed')"}
    gets: An `upstream_failed` task did not fail. It never ran.
    belief: states-alike
  each-instance:
    edit: {DISTINCT i.task_id: "*"}
    gets: A mapped task counts once, however many of its instances failed.
  failed-tries:
    edit: {task_instances: task_tries}
    gets: A try that failed does not count if its instance did not end `failed`.

equivalent:
  "r [JOIN -> LEFT JOIN] task_instances": The condition on `i.state` drops the rows with no match.
