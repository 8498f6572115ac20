SELECT day, count(*) AS bad_products
FROM counts
JOIN products USING (product)
LEFT JOIN purchases USING (day, product)
WHERE quantity IS NULL OR quantity <> target - on_shelf
GROUP BY day;
