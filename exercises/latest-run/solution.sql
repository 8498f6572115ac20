WITH numbered AS (
    SELECT dag_id, run_id, state,
           ROW_NUMBER() OVER (PARTITION BY dag_id ORDER BY logical_date DESC, run_id DESC) AS newness
    FROM orchestrator_runs
)
SELECT dag_id, run_id, state
FROM numbered
WHERE newness = 1;
