DELETE FROM picks WHERE order_id NOT IN (SELECT order_id FROM orders);
