CREATE TABLE orders (order_id INTEGER PRIMARY KEY, day TEXT, item TEXT, batch TEXT);
CREATE TABLE picks (order_id INTEGER PRIMARY KEY, batch TEXT);
CREATE TABLE vans (batch TEXT PRIMARY KEY, parcels INTEGER);
CREATE TABLE notes (batch TEXT PRIMARY KEY, parcels INTEGER);
INSERT INTO orders (order_id, day, item) VALUES
    (101, '2026-03-09', 'kettle'), (102, '2026-03-09', 'mug'),
    (103, '2026-03-10', 'teapot'), (104, '2026-03-10', 'tray'), (105, '2026-03-10', 'mug'),
    (106, '2026-03-11', 'kettle'), (107, '2026-03-11', 'caddy'), (108, '2026-03-11', 'teapot'),
    (109, '2026-03-12', 'tray'), (110, '2026-03-12', 'mug'),
    (111, '2026-03-13', 'teapot'), (112, '2026-03-13', 'kettle'),
    (113, '2026-03-14', 'caddy');
