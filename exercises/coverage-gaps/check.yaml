kind: sql
database: fixture
order: [dag_id, gap_start]
cases:
  - |
    INSERT INTO orchestrator_runs
    SELECT column1, 'billing', datetime(column2), datetime(column2), datetime(column3), 'manual', 'success',
           '2026-03-16 09:00:00', '2026-03-16 09:20:00'
    FROM (VALUES ('whole_week', '2026-03-01', '2026-03-08'), ('second', '2026-03-02', '2026-03-03'),
                 ('fifth', '2026-03-05', '2026-03-06'), ('tenth', '2026-03-10', '2026-03-11'),
                 ('tenth_again', '2026-03-10', '2026-03-11'), ('just_late', '2026-03-11 00:00:01', '2026-03-12'))

right:
  uncovered-ends:
    answer: |
      WITH s AS (SELECT dag_id, data_interval_start a, data_interval_end b FROM orchestrator_runs WHERE state = 'success')
      SELECT x.dag_id, x.b AS gap_start, MIN(y.a) AS gap_end FROM s x JOIN s y ON y.dag_id = x.dag_id AND y.b > x.b
      GROUP BY 1, 2 HAVING gap_end > gap_start ORDER BY 1, 2

wrong:
  one-row-back:
    edit: {MAX(: LAG(}
    gets: The previous run's end is not how far the coverage reaches. An earlier, longer run may go further.
  touching:
    edit: {"<": "<="}
    gets: Intervals that touch leave no gap.
  failures-cover:
    edit: {"WHERE state = 'success'": ""}
    gets: Only a successful run covers its interval.

equivalent:
  "( [SELECT -> SELECT DISTINCT] dag_id,": A repeated row is never a gap.
