WITH counted AS (
    SELECT dag_id, logical_date, state,
           SUM(state = 'success') OVER (PARTITION BY dag_id ORDER BY logical_date) AS successes
    FROM orchestrator_runs
)
SELECT dag_id, MIN(logical_date) AS first_date, COUNT(*) AS failures
FROM counted
WHERE state = 'failed'
GROUP BY dag_id, successes
HAVING COUNT(*) >= 2
ORDER BY failures DESC, dag_id, first_date;
