SELECT o.order_id,
       CASE WHEN p.order_id IS NULL THEN 'pick' ELSE 'van' END AS lacks
FROM orders AS o
LEFT JOIN picks AS p ON p.order_id = o.order_id AND p.batch = o.batch
WHERE o.batch IS NOT NULL
  AND (p.order_id IS NULL OR NOT EXISTS (
      SELECT * FROM vans AS v
      WHERE v.batch = o.batch
        AND v.parcels >= (SELECT count(*) FROM picks WHERE batch = o.batch)
  ));
