SELECT dag_id, AVG(unixepoch(ended_at) - unixepoch(started_at)) AS median_sec
FROM orchestrator_runs
GROUP BY dag_id;
