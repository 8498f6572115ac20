kind: sql
database:
  tables.sql: !file tables.sql
  generate.py: !file generate.py

right:
  no-recent-load:
    answer: |
      SELECT table_name, (SELECT MAX(data_interval_end) FROM loads WHERE table_name = p.table_name) AS fresh_to
      FROM promises p WHERE NOT EXISTS (
        SELECT 1 FROM loads WHERE table_name = p.table_name
          AND datetime(data_interval_end, max_age_hours || ' hours') >= CURRENT_TIMESTAMP)

wrong:
  when-it-ran:
    edit: {l.data_interval_end: l.loaded_at}
    gets: A backfill of old data has a new `loaded_at`, and makes a stale table look fresh.
    belief: clock-for-date
  never-loaded:
    edit: {LEFT JOIN: JOIN}
    gets: A table that was never loaded is stale too, but it has no row in `loads`.
  empty-is-missing:
    edit: {"= p.table_name": "= p.table_name AND l.row_count > 0"}
    gets: A load of zero rows records that the source was empty. The table is up to date.
