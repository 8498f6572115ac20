SELECT date(ordered_at) AS day, SUM(amount) AS reported
FROM sales
GROUP BY day;
