SELECT f.run_id, MIN(s.ended_at) AS recovered_at
FROM orchestrator_runs AS f
LEFT JOIN orchestrator_runs AS s
       ON s.dag_id = f.dag_id
      AND s.state = 'success'
      AND s.ended_at > f.ended_at
      AND s.logical_date >= f.logical_date
WHERE f.state = 'failed'
GROUP BY f.run_id;
