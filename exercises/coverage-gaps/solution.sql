WITH reach AS (
    SELECT dag_id,
           MAX(data_interval_end) OVER (
               PARTITION BY dag_id ORDER BY data_interval_start
               ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING
           ) AS gap_start,
           data_interval_start AS gap_end
    FROM orchestrator_runs
    WHERE state = 'success'
)
SELECT dag_id, gap_start, gap_end
FROM reach
WHERE gap_start < gap_end
ORDER BY dag_id, gap_start;
