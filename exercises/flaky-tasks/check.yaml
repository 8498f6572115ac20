kind: sql
database: shop
order: [rescued DESC, dag_id, task_id]

right:
  row-values:
    answer: |
      SELECT dag_id, task_id, COUNT(*) AS rescued FROM task_instances WHERE state = 'success'
        AND (dag_id, run_id, task_id, map_index) IN (SELECT dag_id, run_id, task_id, map_index FROM task_tries WHERE state = 'failed')
      GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2

wrong:
  by-try-number:
    edit: {"t.state = 'failed'": i.try_number > 1}
    gets: A second try need not follow a failure. A success that is cleared runs again too.
  one-for-each-try:
    answer: |
      SELECT dag_id, task_id, COUNT(*) AS rescued
      FROM task_instances i JOIN task_tries t USING (dag_id, run_id, task_id, map_index)
      WHERE i.state = 'success' AND t.state = 'failed' GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2
    gets: Join fan-out counts an instance once for each of its failed tries.
  any-index:
    edit: {" AND t.map_index = i.map_index": ""}
    gets: One mapped task instance is counted for the failure of another. Match on `map_index` too.
  any-dag:
    edit: {"t.dag_id = i.dag_id AND ": ""}
    gets: Two DAGs can have the same run id and task id. Match on `dag_id` too.
  counts-runs:
    edit: {COUNT(*): COUNT(DISTINCT i.run_id)}
    gets: This counts runs. A mapped task can have several rescued instances in one run.
