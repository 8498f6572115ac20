SELECT date(ordered_at) AS day, SUM(amount) AS source_total
FROM orders
GROUP BY day;
