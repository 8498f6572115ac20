-- The warehouse as the incident leaves it.
CREATE TABLE files (day TEXT PRIMARY KEY, kind TEXT);
CREATE TABLE file_rows (day TEXT, item TEXT, price INTEGER);
CREATE TABLE prices (item TEXT PRIMARY KEY, price INTEGER);
CREATE TABLE offers (item TEXT PRIMARY KEY, price INTEGER, last_day TEXT);
CREATE TABLE tills (item TEXT PRIMARY KEY, price INTEGER);

INSERT INTO files VALUES
    ('2026-03-09', 'full'), ('2026-03-10', 'changes'), ('2026-03-11', 'CHANGES'), ('2026-03-12', 'full'),
    ('2026-03-13', 'CHANGES'), ('2026-03-14', 'CHANGES');
INSERT INTO file_rows VALUES
    ('2026-03-09', 'kettle', 40), ('2026-03-09', 'teapot', 25), ('2026-03-09', 'mug', 9),
    ('2026-03-09', 'tray', 14), ('2026-03-09', 'caddy', 12), ('2026-03-09', 'cosy', 7),
    ('2026-03-10', 'mug', 10), ('2026-03-11', 'tray', 15), ('2026-03-12', 'kettle', 40),
    ('2026-03-12', 'teapot', 25), ('2026-03-12', 'mug', 10), ('2026-03-12', 'tray', 16),
    ('2026-03-12', 'caddy', 12), ('2026-03-13', 'kettle', 44), ('2026-03-13', 'teapot', 27),
    ('2026-03-14', 'kettle', 42);
INSERT INTO prices VALUES
    ('kettle', 40), ('teapot', 25), ('mug', 10), ('tray', 16), ('caddy', 12);
INSERT INTO offers VALUES
    ('caddy', 8, '2026-03-22');
INSERT INTO tills VALUES
    ('kettle', 40), ('teapot', 25), ('mug', 6), ('tray', 16), ('caddy', 8);
