-- The rest of March: an order every five hours and a refund every 41, except on the 15th. Some rows come twice.
CREATE TEMP TABLE hours AS
WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < 670)
SELECT n, datetime('2026-03-03 23:00:00', n || ' hours') AS moment FROM counted
WHERE date(moment, '1 hours') != '2026-03-15';
INSERT INTO raw_orders SELECT 100 + n, moment, 10 + n * 7 % 83 FROM hours WHERE n % 5 = 3;
INSERT INTO raw_refunds SELECT 100 + n, moment, 5 + n % 17 FROM hours WHERE n % 41 = 0;
INSERT INTO raw_orders SELECT * FROM raw_orders WHERE order_id % 7 = 0;
INSERT INTO raw_refunds SELECT * FROM raw_refunds WHERE refund_id % 3 = 0;
INSERT INTO exports SELECT DISTINCT date(moment, '1 hours') FROM hours UNION SELECT '2026-03-15';
DELETE FROM exports WHERE day = '2026-03-06';
DROP TABLE hours;

-- February was loaded by hand.
INSERT INTO daily_revenue VALUES ('2026-02-28', 'open', 500);
INSERT INTO month_to_date VALUES ('2026-02-28', 500);
