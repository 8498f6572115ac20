-- The warehouse as the incident leaves it.
CREATE TABLE orders (order_id INTEGER PRIMARY KEY, day TEXT, item TEXT, batch TEXT);
CREATE TABLE picks (order_id INTEGER PRIMARY KEY, batch TEXT);
CREATE TABLE vans (batch TEXT PRIMARY KEY, parcels INTEGER);
CREATE TABLE notes (batch TEXT PRIMARY KEY, parcels INTEGER);

INSERT INTO orders VALUES
    (101, '2026-03-09', 'kettle', '2026-03-09'), (102, '2026-03-09', 'mug', '2026-03-09'),
    (103, '2026-03-10', 'teapot', '2026-03-10'), (104, '2026-03-10', 'tray', '2026-03-10'),
    (105, '2026-03-10', 'mug', '2026-03-10'), (106, '2026-03-11', 'kettle', '2026-03-11'),
    (107, '2026-03-11', 'caddy', '2026-03-11'), (108, '2026-03-11', 'teapot', '2026-03-11'),
    (109, '2026-03-12', 'tray', '2026-03-12'), (110, '2026-03-12', 'mug', '2026-03-12'),
    (111, '2026-03-13', 'teapot', '2026-03-13'), (112, '2026-03-13', 'kettle', '2026-03-13'),
    (113, '2026-03-14', 'caddy', NULL);
INSERT INTO picks VALUES
    (101, '2026-03-09'), (102, '2026-03-09'), (103, '2026-03-10'), (104, '2026-03-10'), (105, '2026-03-10'),
    (109, '2026-03-12'), (110, '2026-03-12'), (111, '2026-03-13'), (112, '2026-03-13');
INSERT INTO vans VALUES
    ('2026-03-09', 2), ('2026-03-10', 3), ('2026-03-11', 0), ('2026-03-13', 2);
INSERT INTO notes VALUES
    ('2026-03-09', 2), ('2026-03-10', 3), ('2026-03-11', 0), ('2026-03-12', NULL), ('2026-03-13', 2);
