WITH stacked AS (
    SELECT order_id, sold_at, amount, 1 AS side FROM orders
    UNION ALL
    SELECT order_id, sold_at, amount, -1 FROM sales
),
unmatched AS (
    SELECT order_id, sold_at
    FROM stacked
    GROUP BY order_id, sold_at, amount
    HAVING sum(side) <> 0
)
SELECT date(sold_at)
       || iif(time(sold_at) < '12:00:00', ' 00:00:00', ' 12:00:00')
       AS interval_start,
       count(DISTINCT order_id) AS bad_orders
FROM unmatched
GROUP BY interval_start;
