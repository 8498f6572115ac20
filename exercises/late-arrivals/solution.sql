SELECT r.run_id, COUNT(o.order_id) AS missed_orders, COALESCE(SUM(o.amount), 0) AS missed_amount
FROM orchestrator_runs AS r
LEFT JOIN orders AS o
       ON o.ordered_at >= r.data_interval_start
      AND o.ordered_at < r.data_interval_end
      AND o.arrived_at > r.started_at
WHERE r.state = 'success'
GROUP BY r.run_id;
