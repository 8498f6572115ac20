-- The shop's orders, and what the runs of `daily_sales` loaded from them. Amounts are whole numbers above 0.
CREATE TABLE orchestrator_runs (
    run_id TEXT PRIMARY KEY, dag_id TEXT, logical_date TEXT, data_interval_start TEXT, data_interval_end TEXT,
    run_type TEXT, state TEXT, started_at TEXT, ended_at TEXT
);
CREATE TABLE orders (order_id INTEGER PRIMARY KEY, ordered_at TEXT, arrived_at TEXT, amount INTEGER);
CREATE TABLE sales (order_id INTEGER, ordered_at TEXT, amount INTEGER, run_id TEXT);

INSERT INTO orchestrator_runs
SELECT 'ds_' || replace(column1, '-', '_'), 'daily_sales', datetime(column1), datetime(column1),
       datetime(column1, '+1 day'), column2, column3, datetime(column4), datetime(column4, '+20 minutes')
FROM (VALUES
    ('2026-03-10', 'backfill', 'success', '2026-03-16 09:00'),
    ('2026-03-11', 'scheduled', 'success', '2026-03-12 02:00'),
    ('2026-03-12', 'scheduled', 'success', '2026-03-13 02:00'),
    ('2026-03-13', 'scheduled', 'success', '2026-03-14 02:00'),
    ('2026-03-14', 'scheduled', 'failed', '2026-03-15 02:00'),
    ('2026-03-15', 'scheduled', 'success', '2026-03-16 02:00')
);

INSERT INTO orders VALUES
    (101, '2026-03-10 09:15:00', '2026-03-10 09:16:00', 40),
    (102, '2026-03-11 10:30:00', '2026-03-11 10:31:00', 25),
    (103, '2026-03-11 17:05:00', '2026-03-11 17:06:00', 60),
    (104, '2026-03-12 08:45:00', '2026-03-12 08:46:00', 30),
    (105, '2026-03-12 13:20:00', '2026-03-12 13:21:00', 30),
    (106, '2026-03-13 11:00:00', '2026-03-13 11:01:00', 75),
    (107, '2026-03-13 23:50:00', '2026-03-14 06:30:00', 20),
    (108, '2026-03-14 00:00:00', '2026-03-14 00:01:00', 55),
    (109, '2026-03-15 12:10:00', '2026-03-15 12:11:00', 45),
    (110, '2026-03-15 23:40:00', '2026-03-16 00:30:00', 15);

-- The run for the 12th was retried, and the backfill of the 10th loaded "yesterday".
INSERT INTO sales
SELECT order_id, ordered_at, amount, column2
FROM (VALUES
    (102, 'ds_2026_03_11'), (103, 'ds_2026_03_11'),
    (104, 'ds_2026_03_12'), (105, 'ds_2026_03_12'), (104, 'ds_2026_03_12'), (105, 'ds_2026_03_12'),
    (106, 'ds_2026_03_13'),
    (109, 'ds_2026_03_15'), (110, 'ds_2026_03_15'),
    (109, 'ds_2026_03_10'), (110, 'ds_2026_03_10')
) JOIN orders ON order_id = column1;
