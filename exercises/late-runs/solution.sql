WITH lagged AS (
    SELECT run_id, dag_id, data_interval_end, started_at,
           CAST(julianday(date(started_at)) - julianday(date(data_interval_end)) AS INTEGER) AS lag_days
    FROM orchestrator_runs
)
SELECT *
FROM lagged
WHERE lag_days > 1
ORDER BY lag_days DESC, run_id;
