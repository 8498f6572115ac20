SELECT table_name, MAX(loaded_at) AS fresh_to
FROM loads
GROUP BY table_name;
