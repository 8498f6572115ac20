WITH sent AS (
    SELECT item, price,
           row_number() OVER (PARTITION BY item ORDER BY day DESC) AS age
    FROM file_rows
    WHERE day >= (SELECT max(day) FROM files WHERE kind = 'full')
),
due AS (
    SELECT item, coalesce(offers.price, sent.price) AS price
    FROM sent LEFT JOIN offers USING (item)
    WHERE age = 1
)
SELECT item, due.price AS should_be, tills.price AS charged
FROM due FULL JOIN tills USING (item)
WHERE due.price IS NOT tills.price;
