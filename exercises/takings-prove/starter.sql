SELECT order_id, sold_at, amount
FROM orders;
