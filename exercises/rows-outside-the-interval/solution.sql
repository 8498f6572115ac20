SELECT r.run_id,
       COUNT(*) AS loaded,
       SUM(s.ordered_at < r.data_interval_start OR s.ordered_at >= r.data_interval_end) AS outside
FROM sales AS s
JOIN orchestrator_runs AS r ON r.run_id = s.run_id
GROUP BY r.run_id
HAVING outside > 0;
