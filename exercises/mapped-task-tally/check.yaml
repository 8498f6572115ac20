kind: sql
database: shop

right:
  last-index:
    answer: |
      SELECT dag_id, run_id, task_id, MAX(map_index) + 1 AS items, TOTAL(state = 'success') AS succeeded
      FROM tasks JOIN task_instances USING (dag_id, task_id) WHERE mapped GROUP BY 1, 2, 3

wrong:
  placeholder-counted:
    edit: {SUM(i.map_index >= 0): COUNT(*)}
    gets: The row with `map_index` -1 is a placeholder, not an item.
  empty-runs-lost:
    edit: {t.mapped = 1: i.map_index >= 0}
    gets: A run in which the task was never expanded is lost. It should be there with 0 items.
    belief: mapped-shrugs
  skips-succeed:
    edit: {"i.state = 'success'": "i.map_index >= 0 AND i.state <> 'failed'"}
    gets: This counts items that did not fail. An item that is skipped or blocked has not succeeded.

equivalent:
  "i [JOIN -> LEFT JOIN] tasks": Every instance has its task.
