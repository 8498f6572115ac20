WITH timed AS (
    SELECT dag_id, unixepoch(ended_at) - unixepoch(started_at) AS sec
    FROM orchestrator_runs
    WHERE ended_at IS NOT NULL
),
placed AS (
    SELECT dag_id, sec,
           ROW_NUMBER() OVER (PARTITION BY dag_id ORDER BY sec) AS place,
           COUNT(*) OVER (PARTITION BY dag_id) AS n
    FROM timed
)
SELECT dag_id, AVG(sec) AS median_sec
FROM placed
WHERE place IN ((n + 1) / 2, (n + 2) / 2)
GROUP BY dag_id;
