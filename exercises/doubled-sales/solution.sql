WITH per_order AS (
    SELECT date(ordered_at) AS day, amount, COUNT(*) AS copies
    FROM sales
    GROUP BY order_id
)
SELECT day, SUM(amount * copies) AS reported, SUM(amount) AS actual
FROM per_order
GROUP BY day
HAVING MAX(copies) > 1
ORDER BY day;
