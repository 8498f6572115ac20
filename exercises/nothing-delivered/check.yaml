kind: sql
database: shop

right:
  no-exceptions:
    answer: |
      SELECT dag_id, run_id FROM orchestrator_runs
      EXCEPT SELECT dag_id, run_id FROM task_instances
      WHERE state IS NOT 'skipped' AND (dag_id, task_id) NOT IN (SELECT dag_id, upstream_task_id FROM task_edges)

wrong:
  any-leaf:
    edit: {"= COUNT(*)": "> 0"}
    gets: One skipped leaf is not enough. Every instance of every leaf must be skipped.
  roots:
    edit: {upstream_task_id: downstream_task_id}
    gets: These are the tasks with nothing upstream. A leaf has nothing downstream.
  edges-of-any-dag:
    edit: {"e.dag_id = i.dag_id AND ": ""}
    gets: A task that is a leaf in one DAG may share its id with an inner task of another.
  null-is-no-exception:
    edit: {"SUM(i.state = 'skipped') = COUNT(*)": "TOTAL(i.state <> 'skipped') = 0"}
    gets: A leaf that is still waiting is not skipped. Its state is NULL, and `NULL <> 'skipped'` is not true.
  null-is-left-out:
    edit: {"SUM(i.state = 'skipped') = COUNT(*)": "MIN(i.state = 'skipped')"}
    gets: A leaf that is still waiting is ignored here. Its state is NULL, which `MIN`, `AVG` and `COUNT(state)` leave out.
