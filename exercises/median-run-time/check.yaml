kind: sql
database: fixture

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
    gets: This is the mean, which one slow run drags along.
  lower-middle:
    edit: {", (n + 2) / 2": ""}
    gets: An even number of runs has two middle values. Take their mean.
  unfinished-too:
    edit: {WHERE ended_at IS NOT NULL: ""}
    gets: Unfinished runs take up places, although they have no duration.
  rank:
    edit: {ROW_NUMBER: RANK}
    gets: "`RANK` gives tied runs one place and skips the next. Use `ROW_NUMBER`."

equivalent:
  "BY [sec -> sec DESC] )": The middle is the same from either end.
