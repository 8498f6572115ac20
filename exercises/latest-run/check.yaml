kind: sql
database: fixture

right:
  nothing-newer:
    answer: |
      SELECT dag_id, run_id, state FROM orchestrator_runs a WHERE NOT EXISTS (
        SELECT 1 FROM orchestrator_runs b WHERE b.dag_id = a.dag_id AND (b.logical_date, b.run_id) > (a.logical_date, a.run_id))

wrong:
  started-last:
    edit: {logical_date: started_at}
    gets: The run that started last may be a backfill of old data.
    belief: date-is-now
  ties-twice:
    edit_starter: {"WHERE started_at": WHERE logical_date, MAX(started_at): MAX(logical_date)}
    gets: When two runs share the newest date, both come back. Break the tie by `run_id`.
  by-id:
    edit: {"logical_date DESC, ": ""}
    gets: A run's id is only a name. Ids need not sort by date.

equivalent:
  "state, [ROW_NUMBER -> RANK] ()": Run ids are unique, so no two runs tie.
  "( [SELECT -> SELECT DISTINCT] dag_id,": The rows already differ from each other.
