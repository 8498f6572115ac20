SELECT p.table_name, MAX(l.data_interval_end) AS fresh_to
FROM promises AS p
LEFT JOIN loads AS l ON l.table_name = p.table_name
GROUP BY p.table_name
HAVING fresh_to IS NULL
    OR unixepoch('now') - unixepoch(fresh_to) > p.max_age_hours * 3600;
