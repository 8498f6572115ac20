kind: sql
database: fixture
cases:
  - |
    INSERT INTO orchestrator_runs
    SELECT column1, 'card_payments', column2, column2, column3, column4, column5, column6, NULL FROM (VALUES
      ('just_after', '2026-03-15 10:00:01', '2026-03-15 11:00:00', 'manual', 'running', '2026-03-15 10:00:01'),
      ('just_inside', '2026-03-15 09:00:01', '2026-03-15 10:00:01', 'manual', 'running', '2026-03-15 09:30:00'),
      ('just_before', '2026-03-15 09:00:00', '2026-03-15 10:00:00', 'backfill', 'queued', NULL),
      ('zero_width', '2026-03-15 10:00:00', '2026-03-15 10:00:00', 'scheduled', 'queued', NULL),
      ('whole_years', '2024-01-01 00:00:00', '2027-01-01 00:00:00', 'manual', 'queued', NULL),
      ('whole_month', '2026-03-01 00:00:00', '2026-04-01 00:00:00', 'backfill', 'queued', NULL),
      ('last_year', '2025-03-15 10:00:00', '2025-03-15 11:00:00', 'backfill', 'queued', NULL))
  # Many owners, of every type and in every state, two to a DAG.
  - |
    WITH RECURSIVE runs(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM runs WHERE n < 103)
    INSERT INTO orchestrator_runs
    SELECT 'run_' || n, 'feed_' || (n / 2), '2026-03-15 00:00:00', '2026-03-15 00:00:00', '2026-03-16 00:00:00',
           CASE n % 3 WHEN 0 THEN 'manual' WHEN 1 THEN 'backfill' ELSE 'scheduled' END, iif(n % 4, 'success', 'failed'),
           '2026-03-16 02:00:00', '2026-03-16 02:20:00'
    FROM runs

right:
  between-but-not-the-end:
    answer: |
      SELECT run_id, dag_id, state FROM orchestrator_runs
      WHERE datetime('2026-03-15T10:00') BETWEEN data_interval_start AND datetime(data_interval_end, '-1 second')
      ORDER BY run_id DESC

wrong:
  closed:
    edit: {"end >": "end >="}
    gets: A run does not own the end of its interval. The next run does.
  open:
    edit: {"<=": "<"}
    gets: A run owns the start of its interval.
  wall-clock:
    edit: {data_interval_start: started_at, data_interval_end: ended_at}
    gets: These are the runs that were running at that moment. A run owns its interval, whenever it runs.
    belief: date-is-now
  starts-that-day:
    edit: {WHERE: "WHERE date(data_interval_start) = '2026-03-15' AND"}
    gets: An interval can be longer than a day. A weekly run owns moments that lie days after its start.
