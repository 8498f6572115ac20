kind: sql
database: fixture
order: [avg_sec DESC, dag_id, task_id]
cases:
  - |
    INSERT INTO orchestrator_runs
    SELECT column1 || '_' || day, column1, start, start, finish, 'scheduled', 'success', finish, datetime(finish, '+2 minutes')
    FROM (VALUES ('billing'), ('ad_spend')),
         (SELECT column1 AS day, datetime(column1) AS start, datetime(column1, '+1 day') AS finish
          FROM (VALUES ('2026-03-01'), ('2026-03-02')));
    INSERT INTO task_instances SELECT run_id, column1, 'success', 1, 60 FROM orchestrator_runs, (VALUES ('load'), ('extract'))
  # Means of 60.25 and 60.33, which tie once they are rounded.
  - |
    INSERT INTO orchestrator_runs
    SELECT 'run_' || column1, 'billing', '2026-03-01 00:00:00', '2026-03-01 00:00:00', '2026-03-02 00:00:00', 'manual', 'success',
           '2026-03-02 00:00:00', '2026-03-02 00:05:00' FROM (VALUES (1), (2), (3), (4));
    INSERT INTO task_instances SELECT run_id, column1, 'success', 1, 60 + (run_id = 'run_1')
    FROM orchestrator_runs, (VALUES ('extract'), ('load')) WHERE (run_id, column1) <> ('run_4', 'load')

right:
  filtered-aggregates:
    answer: |
      SELECT dag_id, task_id, ROUND(TOTAL(sec) / COUNT(sec), 1) AS avg_sec, MAX(sec) AS max_sec
      FROM (SELECT dag_id, task_id, CASE t.state WHEN 'success' THEN duration_sec END AS sec
            FROM orchestrator_runs JOIN task_instances t USING (run_id))
      GROUP BY 1, 2 HAVING COUNT(sec) > 1 ORDER BY 3 DESC, 1, 2

wrong:
  every-row:
    edit: {"WHERE t.state = 'success'": ""}
    gets: Tasks that failed or never ran are in these figures too.
  by-duration:
    edit: {"t.state = 'success'": t.duration_sec > 0}
    gets: A duration does not tell the state. A failure takes time too, and a success may take none.
  by-run-state:
    edit: {t.state: r.state}
    gets: This filters on the run's state. A successful run can hold a skipped task, and a failed run a successful task.
  integer-division:
    edit: {AVG(t.duration_sec): SUM(t.duration_sec) / COUNT(*)}
    gets: integer division
  no-instant-successes:
    edit: {"t.state = 'success'": "t.state = 'success' AND t.duration_sec > 0"}
    gets: A success that took 0 seconds counts too. Filter only on the state.

equivalent:
  "t [JOIN -> LEFT JOIN] orchestrator_runs": Every task instance has its run.
