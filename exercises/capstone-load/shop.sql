-- What the point-of-sale system writes. Times are in UTC.
CREATE TABLE raw_orders (order_id INTEGER, created_at TEXT, amount INTEGER);
CREATE TABLE raw_refunds (refund_id INTEGER, created_at TEXT, amount INTEGER);
CREATE TABLE exports (day TEXT);

-- What the pipeline writes. Days are Berlin's.
CREATE TABLE orders (day TEXT, order_id INTEGER, amount INTEGER);
CREATE TABLE refunds (day TEXT, refund_id INTEGER, amount INTEGER);
CREATE TABLE daily_revenue (day TEXT PRIMARY KEY, status TEXT, revenue INTEGER);
CREATE TABLE reports (day TEXT, order_count INTEGER, revenue INTEGER);
CREATE TABLE month_to_date (day TEXT, revenue INTEGER);

INSERT INTO exports VALUES ('2026-03-01'), ('2026-03-02'), ('2026-03-03');
INSERT INTO raw_orders VALUES
  (1, '2026-02-28 23:30:00', 40), (2, '2026-03-01 10:15:00', 25), (2, '2026-03-01 10:15:00', 25),
  (3, '2026-03-01 17:40:00', 25), (4, '2026-03-03 09:05:00', 60), (5, '2026-03-03 14:20:00', -999);
INSERT INTO raw_refunds VALUES (1, '2026-03-01 16:00:00', 15);
