kind: sql
database: fixture
order: [success_pct, dag_id]
cases:
  # A plain tie comes first, so that a wrong tie-break is shown on a few rows and not on the long histories below.
  - |
    INSERT INTO orchestrator_runs
    SELECT column1 || '_' || column2, column1, column2 || ' 00:00:00', column2 || ' 00:00:00', datetime(column2, '+1 day'),
           'scheduled', column3, datetime(column2, '+26 hours'), iif(column3 = 'failed', datetime(column2, '+27 hours'), NULL)
    FROM (VALUES ('ad_spend', '2026-03-15', 'running'), ('billing', '2026-03-13', 'failed'),
                 ('billing', '2026-03-14', 'failed'), ('crm', '2026-03-15', 'running'))
  # 45.45 against 45: it tells a rough sort key, and rounding twice.
  - |
    WITH RECURSIVE days(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days WHERE n < 20)
    INSERT INTO orchestrator_runs
    SELECT column1 || '_' || n, column1, start, start, datetime(start, '+1 day'), 'scheduled',
           iif(n <= column2, 'success', 'failed'), datetime(start, '+26 hours'), datetime(start, '+27 hours')
    FROM (SELECT n, datetime('2026-01-31', n || ' days') AS start FROM days)
    JOIN (VALUES ('ad_spend', 5, 11), ('billing', 9, 20)) ON n <= column3
  # Long histories. Two shares tie at 38.14 only once rounded, and 38.1 differs from them only in the second decimal.
  - |
    WITH RECURSIVE days(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM days WHERE n < 118)
    INSERT INTO orchestrator_runs
    SELECT column1 || '_' || n, column1, start, start, datetime(start, '+1 day'), 'scheduled',
           iif(n <= column2, 'success', 'failed'), datetime(start, '+26 hours'), datetime(start, '+27 hours')
    FROM (SELECT n, datetime('2025-10-31', n || ' days') AS start FROM days)
    JOIN (VALUES ('ad_spend', 37, 97), ('billing', 45, 118), ('crm', 8, 21), ('dunning', 11, 13)) ON n <= column3
  # Ids that are nearly alike, old runs of zero width, and tasks in each state after many tries or none.
  - |
    INSERT INTO orchestrator_runs
    SELECT column1, column2, '2019-06-01 00:00:00', '2019-06-01 00:00:00', '2019-06-01 00:00:00', 'manual', column3,
           '2019-06-01 00:00:05', iif(column3 = 'running', NULL, '2019-06-02 09:00:00')
    FROM (VALUES ('fix_1', 'ad_spend', 'running'), ('fix-1', 'adhoc', 'failed'), ('FIX_1', 'ad_spend', 'running'),
                 ('fix_2', 'Adhoc', 'success'));
    INSERT INTO task_instances
    SELECT run_id, states.column1 || '_' || tries.column1, states.column1, tries.column1, tries.column2
    FROM (VALUES ('failed'), ('upstream_failed'), ('up_for_reschedule'), ('deferred'), ('removed')) AS states,
         (VALUES (0, 0), (12, 90000)) AS tries, orchestrator_runs
    WHERE run_id = 'fix_1'
  # Wide runs with numbered tasks, whose ids run together: `run_1` and `11_load` against `run_11` and `1_load`.
  - |
    INSERT INTO orchestrator_runs
    SELECT column1, 'billing', column2, column2, datetime(column2, '+1 day'), 'scheduled', 'failed',
           datetime(column2, '+26 hours'), datetime(column2, '+27 hours')
    FROM (VALUES ('run_1', '2026-03-01 00:00:00'), ('run_11', '2026-03-11 00:00:00'));
    WITH RECURSIVE steps(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM steps WHERE n < 24)
    INSERT INTO task_instances
    SELECT run_id, n || '_load', iif(n % 2, 'failed', 'upstream_failed'), 1, n % 2 * 60 FROM orchestrator_runs, steps

right:
  count-distinct:
    answer: |
      SELECT dag_id, COUNT(DISTINCT run_id) AS runs,
             COUNT(DISTINCT run_id) FILTER (WHERE r.state = 'failed') AS failed_runs,
             ROUND(COUNT(DISTINCT run_id) FILTER (WHERE r.state = 'success') * 1e2 / COUNT(DISTINCT run_id), 2) AS success_pct,
             TOTAL(t.state = 'failed') AS real_failures, TOTAL(t.state = 'upstream_failed') AS blocked_tasks
      FROM orchestrator_runs r LEFT JOIN task_instances t USING (run_id) GROUP BY 1 ORDER BY 4, 1
  subqueries:
    answer: |
      select dag_id, count(*) RUNS, count(nullif(state = 'failed', 0)) failed_runs,
             100 * round(avg(state = 'success'), 4) success_pct,
             (select count(*) from task_instances t join orchestrator_runs o using (run_id)
              where o.dag_id = r.dag_id and t.state = 'failed') real_failures,
             (select count(*) from task_instances t join orchestrator_runs o using (run_id)
              where o.dag_id = r.dag_id and t.state = 'upstream_failed') blocked_tasks
      from orchestrator_runs r group by dag_id order by success_pct, dag_id

wrong:
  fan-out:
    answer: |
      SELECT r.dag_id, COUNT(*) AS runs, SUM(r.state = 'failed') AS failed_runs,
             ROUND(100.0 * SUM(r.state = 'success') / COUNT(*), 2) AS success_pct,
             TOTAL(t.state = 'failed') AS real_failures, TOTAL(t.state = 'upstream_failed') AS blocked_tasks
      FROM orchestrator_runs r LEFT JOIN task_instances t USING (run_id) GROUP BY 1 ORDER BY 4, 1
    gets: join fan-out
  fan-out-in-the-percentage:
    answer: |
      SELECT r.dag_id, COUNT(DISTINCT run_id) AS runs, COUNT(DISTINCT iif(r.state = 'failed', run_id, NULL)) AS failed_runs,
             ROUND(100 * AVG(r.state = 'success'), 2) AS success_pct,
             TOTAL(t.state = 'failed') AS real_failures, TOTAL(t.state = 'upstream_failed') AS blocked_tasks
      FROM orchestrator_runs r LEFT JOIN task_instances t USING (run_id) GROUP BY 1 ORDER BY 4, 1
    gets: "Join fan-out skews the percentage: a run with more task rows weighs more."
  integer-division:
    edit: {"100.0": "100"}
    gets: integer division
  inner-join:
    edit: {LEFT JOIN: JOIN}
    gets: A run with no task rows is lost. An inner join keeps only the rows that match.
  no-tie-break:
    edit: {"success_pct, r.dag_id": success_pct}
    gets: A tie-break is missing
  null-for-zero:
    edit: {"COALESCE(SUM(t.failures), 0)": SUM(t.failures)}
    gets: NULL where 0 is expected
  symptoms-as-failures:
    edit: {"SUM(state = 'failed')": "SUM(state LIKE '%failed')"}
    gets: An `upstream_failed` task never ran. It is a symptom, not a real failure.
    belief: states-alike
  skips-as-blocked:
    edit: {"state = 'upstream_failed'": "state IN ('upstream_failed', 'skipped')"}
    gets: A `skipped` task was not needed. Nothing blocked it.
    belief: states-alike
  not-failed-is-success:
    edit: {"r.state = 'success'": "r.state <> 'failed'"}
    gets: A run that is still queued or running has not succeeded.
  not-success-is-failed:
    edit: {"r.state = 'failed'": "r.state <> 'success'"}
    gets: A run that is still queued or running has not failed.
  failed-runs-only:
    edit: {"t.run_id = r.run_id": "t.run_id = r.run_id AND r.state = 'failed'"}
    gets: This looks for failed or blocked tasks only in failed runs, but a successful or unfinished run can hold them too.
    belief: green-is-clean
  typed-in:
    answer: |
      SELECT 'weekly_digest' AS dag_id, 2 AS runs, 1 AS failed_runs, 50 AS success_pct, 1 AS real_failures, 0 AS blocked_tasks
      UNION ALL VALUES ('hourly_events', 5, 2, 60, 2, 2), ('daily_sales', 6, 1, 83.33, 1, 2)
    gets: hard-coded

equivalent:
  "( [SELECT -> SELECT DISTINCT] run_id,": The rows already differ from each other.
