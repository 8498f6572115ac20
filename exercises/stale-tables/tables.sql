CREATE TABLE promises (table_name TEXT PRIMARY KEY, max_age_hours INTEGER);
CREATE TABLE loads (table_name TEXT, data_interval_end TEXT, loaded_at TEXT, row_count INTEGER);

INSERT INTO promises VALUES ('sales', 26), ('returns', 26), ('daily_report', 26), ('events', 2), ('refunds', 26);
INSERT INTO loads VALUES
    ('sales', '2026-03-15 00:00:00', '2026-03-15 02:10:00', 412),
    ('sales', '2026-03-16 00:00:00', '2026-03-16 02:11:00', 398),
    ('returns', '2026-03-15 00:00:00', '2026-03-15 02:08:00', 17),
    ('returns', '2026-03-16 00:00:00', '2026-03-16 02:07:00', 0),
    ('daily_report', '2026-03-13 00:00:00', '2026-03-13 02:24:00', 1),
    ('daily_report', '2026-02-02 00:00:00', '2026-03-16 09:21:00', 1),
    ('events', '2026-03-16 09:00:00', '2026-03-16 09:04:00', 5210),
    ('scratch', '2026-01-05 00:00:00', '2026-01-05 15:00:00', 3);
