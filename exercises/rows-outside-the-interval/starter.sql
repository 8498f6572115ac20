SELECT run_id, COUNT(*) AS loaded
FROM sales
GROUP BY run_id;
