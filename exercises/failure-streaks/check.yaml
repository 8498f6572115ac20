kind: sql
database: fixture
order: [failures DESC, dag_id, first_date]
tidy: DELETE FROM orchestrator_runs WHERE run_id NOT IN (SELECT MIN(run_id) FROM orchestrator_runs GROUP BY dag_id, logical_date)

right:
  two-row-numbers:
    answer: |
      SELECT dag_id, MIN(logical_date) first_date, COUNT(*) failures FROM (
        SELECT *, ROW_NUMBER() OVER (PARTITION BY dag_id ORDER BY logical_date)
                - ROW_NUMBER() OVER (PARTITION BY dag_id, state ORDER BY logical_date) AS island
        FROM orchestrator_runs WHERE ended_at IS NOT NULL)
      WHERE state = 'failed' GROUP BY dag_id, island HAVING failures > 1 ORDER BY 3 DESC, 1, 2

wrong:
  filtered-first:
    edit: {FROM orchestrator_runs: "FROM orchestrator_runs WHERE state = 'failed'"}
    gets: A success between two failures ends the streak, but here all of a DAG's failures count as one.
  unfinished-breaks-it:
    edit: {"state = 'success'": "state <> 'failed'"}
    gets: A run that is queued or running does not break a streak.
  by-wall-clock:
    edit: {ORDER BY logical_date: ORDER BY started_at}
    gets: Runs need not start in the order of their dates. Order them by `logical_date`.

equivalent:
  "BY [logical_date -> logical_date DESC] )": The successes still to come name a streak just as well.
  "( [SELECT -> SELECT DISTINCT] dag_id,": The rows already differ from each other.
