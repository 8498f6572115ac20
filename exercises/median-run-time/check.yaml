kind: sql
database: fixture
cases:
  # Runs that took no time.
  - |
    INSERT INTO orchestrator_runs
    SELECT 'run_' || column1, 'billing', '2026-03-01 00:00:00', '2026-03-01 00:00:00', '2026-03-02 00:00:00', 'manual', 'success',
           '2026-03-02 00:00:00', datetime('2026-03-02', column2 || ' seconds') FROM (VALUES (1, 0), (2, 0), (3, 7), (4, 90))

right:
  by-counting:
    answer: |
      WITH t AS (SELECT dag_id, ROUND((julianday(ended_at) - julianday(started_at)) * 86400) AS s
                 FROM orchestrator_runs WHERE state IN ('success', 'failed'))
      SELECT dag_id, (MIN(s) + MAX(s)) / 2 AS median_sec FROM t a
      WHERE (SELECT 2 * SUM(b.s <= a.s) >= COUNT(*) AND 2 * SUM(b.s >= a.s) >= COUNT(*) FROM t b WHERE b.dag_id = a.dag_id)
      GROUP BY dag_id

wrong:
  mean:
    edit: {"WHERE place IN ((n + 1) / 2, (n + 2) / 2)": ""}
    gets: This is the mean of all the runs, not the median.
  lower-middle:
    edit: {", (n + 2) / 2": ""}
    gets: This is the lower of the two middle values. For an even number of runs, take their mean.
  unfinished-too:
    edit: {WHERE ended_at IS NOT NULL: ""}
    gets: Unfinished runs are counted, although they have no duration.
  rank:
    edit: {ROW_NUMBER: RANK}
    gets: Runs of equal duration share one place here, as under `RANK`. Each needs a place of its own, as under `ROW_NUMBER`.

equivalent:
  "BY [sec -> sec DESC] )": The middle is the same from either end.
  "( [SELECT -> SELECT DISTINCT] dag_id, (2)": The rows already differ from each other.
  "AVG [( -> (DISTINCT ] sec)": The mean of two equal values is that value.
