kind: sql
database: shop

right:
  in-julian-days:
    edit: {unixepoch(MAX(ended_at)) - unixepoch(MIN(started_at)): 86400 * (julianday(MAX(ended_at)) - julianday(MIN(started_at)))}
  each-wait:
    answer: |
      SELECT dag_id, run_id, task_id, map_index, SUM(duration_sec) working_sec, SUM(wait) waiting_sec FROM (
        SELECT *, unixepoch(started_at) - unixepoch(LAG(ended_at) OVER
                  (PARTITION BY dag_id, run_id, task_id, map_index ORDER BY try_number)) AS wait FROM task_tries)
      GROUP BY 1, 2, 3, 4 HAVING COUNT(*) > 1

wrong:
  whole-span:
    edit: {" - SUM(duration_sec)": ""}
    gets: This is the whole span. Subtract the time that the tries were working.
  default-delay:
    edit: {"unixepoch(MAX(ended_at)) - unixepoch(MIN(started_at)) - SUM(duration_sec)": "300 * (COUNT(*) - 1)"}
    gets: Five minutes is only the default delay. Measure the waits.
  any-dag:
    edit: {"GROUP BY dag_id,": GROUP BY}
    gets: Two DAGs can have the same run id and task id. Group by `dag_id` too.
  by-try-number:
    edit: {COUNT(*): MAX(try_number)}
    gets: A blocked task that is cleared makes its first try as number 2. Count the tries.
