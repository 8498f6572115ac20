kind: sql
database: fixture
add: |
  INSERT INTO orchestrator_runs
  SELECT 'st_' || replace(column1, '-', '_'), 'daily_stock', datetime(column1), datetime(column1), datetime(column1, '+1 day'),
         'scheduled', column2, datetime('2026-03-16 ' || column3), datetime('2026-03-16 ' || column4)
  FROM (VALUES ('2026-03-10', 'success', '11:00', '11:40'), ('2026-03-11', 'success', '11:00', '11:10'),
               ('2026-03-12', 'success', '11:05', '11:20'), ('2026-03-13', 'success', '11:10', '11:30'),
               ('2026-03-14', 'running', '11:30', NULL), ('2026-03-15', 'queued', NULL, NULL));

right:
  running-total:
    answer: |
      WITH steps AS (SELECT dag_id, started_at AS t, 1 AS step FROM orchestrator_runs WHERE started_at NOT NULL
                     UNION ALL SELECT dag_id, ended_at, -1 FROM orchestrator_runs WHERE ended_at NOT NULL)
      SELECT dag_id, MAX(active) AS peak
      FROM (SELECT dag_id, SUM(step) OVER (PARTITION BY dag_id ORDER BY t) AS active FROM steps) GROUP BY dag_id

wrong:
  overlaps:
    edit: {b.started_at <= a.started_at: "b.started_at < coalesce(a.ended_at, '9999') AND a.started_at NOT NULL"}
    gets: Runs that each overlap a long run need not overlap each other. Count at one moment.
  handing-over:
    edit: {"b.ended_at >": "b.ended_at >="}
    gets: A run that ends just as another starts is no longer active.
  still-running:
    edit: {" OR b.ended_at IS NULL": ""}
    gets: A run with no `ended_at` is still active, and must be counted.

equivalent:
  "( [SELECT -> SELECT DISTINCT] a.dag_id,": Repeated rows do not change a maximum.
