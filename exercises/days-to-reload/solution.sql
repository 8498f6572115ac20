WITH stacked AS (
    SELECT ordered_at, amount AS at_source, 0 AS loaded FROM orders
    UNION ALL
    SELECT ordered_at, 0, amount FROM sales
)
SELECT date(ordered_at) AS day, SUM(at_source) AS source_total, SUM(loaded) AS loaded_total
FROM stacked
GROUP BY day
HAVING source_total <> loaded_total
ORDER BY day;
