SELECT dag_id, run_id, task_id, map_index,
       SUM(duration_sec) AS working_sec,
       unixepoch(MAX(ended_at)) - unixepoch(MIN(started_at)) - SUM(duration_sec) AS waiting_sec
FROM task_tries
GROUP BY dag_id, run_id, task_id, map_index
HAVING COUNT(*) > 1;
