WITH at_each_start AS (
    SELECT a.dag_id, COUNT(*) AS active
    FROM orchestrator_runs AS a
    JOIN orchestrator_runs AS b
      ON b.dag_id = a.dag_id
     AND b.started_at <= a.started_at
     AND (b.ended_at > a.started_at OR b.ended_at IS NULL)
    GROUP BY a.run_id
)
SELECT dag_id, MAX(active) AS peak
FROM at_each_start
GROUP BY dag_id;
