CREATE TABLE orders (order_id INTEGER PRIMARY KEY, sold_at TEXT, amount INTEGER);
CREATE TABLE sales (order_id INTEGER, sold_at TEXT, amount INTEGER, loaded_at TEXT);
CREATE TABLE takings (day TEXT PRIMARY KEY, total INTEGER);
INSERT INTO orders (sold_at, amount) VALUES
    ('2026-03-09 09:20:00', 80), ('2026-03-09 13:05:00', 120), ('2026-03-09 17:40:00', 95),
    ('2026-03-10 10:45:00', 110), ('2026-03-10 14:30:00', 60), ('2026-03-10 16:10:00', 140),
    ('2026-03-11 09:05:00', 45), ('2026-03-11 11:30:00', 75), ('2026-03-11 12:00:00', 90), ('2026-03-11 15:25:00', 100),
    ('2026-03-12 09:50:00', 130), ('2026-03-12 11:15:00', 55), ('2026-03-12 16:35:00', 115),
    ('2026-03-13 10:10:00', 125), ('2026-03-13 13:45:00', 70), ('2026-03-13 18:00:00', 135),
    ('2026-03-14 09:30:00', 85), ('2026-03-14 11:59:59', 65), ('2026-03-14 14:20:00', 210),
    ('2026-03-15 12:40:00', 105), ('2026-03-15 15:15:00', 80);
-- The nightly job that came before this DAG loaded the first two days.
INSERT INTO sales SELECT *, datetime(date(sold_at), '+1 day') FROM orders WHERE sold_at < '2026-03-11';
INSERT INTO takings SELECT date(sold_at), sum(amount) FROM sales GROUP BY 1;
