SELECT r.run_id, COUNT(*) AS missed_orders
FROM orchestrator_runs AS r
JOIN orders AS o ON date(o.arrived_at) = date(r.data_interval_start)
GROUP BY r.run_id;
