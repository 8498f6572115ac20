SELECT day, product, quantity
FROM purchases;
