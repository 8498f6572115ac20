SELECT order_id, batch
FROM orders;
