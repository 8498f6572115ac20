CREATE TABLE products (product TEXT PRIMARY KEY, target INTEGER);
CREATE TABLE counts (day TEXT, product TEXT, on_shelf INTEGER, PRIMARY KEY (day, product));
CREATE TABLE staging (day TEXT, product TEXT, on_shelf INTEGER);
CREATE TABLE stock (day TEXT, product TEXT, on_shelf INTEGER NOT NULL);
CREATE TABLE purchases (day TEXT, product TEXT, quantity INTEGER, PRIMARY KEY (day, product));
INSERT INTO products VALUES ('bread', 80), ('milk', 200);
INSERT INTO counts VALUES
    ('2026-03-09', 'bread', 35), ('2026-03-09', 'milk', 150), ('2026-03-10', 'bread', 42), ('2026-03-10', 'milk', 165),
    ('2026-03-11', 'bread', NULL), ('2026-03-11', 'milk', 180), ('2026-03-12', 'bread', 80), ('2026-03-12', 'milk', 190),
    ('2026-03-13', 'bread', 28), ('2026-03-13', 'milk', 140), ('2026-03-14', 'bread', 0), ('2026-03-14', 'milk', 95);
