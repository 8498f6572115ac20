kind: sql
database: fixture
cases:
  # Tied runs whose ids sort one way as text, and another way without letter case or as numbers.
  - |
    INSERT INTO orchestrator_runs
    SELECT column1, column2, '2026-03-01 00:00:00', '2026-03-01 00:00:00', '2026-03-02 00:00:00',
           'manual', 'success', '2026-03-02 02:05:00', '2026-03-02 02:24:00'
    FROM (VALUES ('Rerun', 'billing'), ('manual', 'billing'), ('run_9', 'crm'), ('run_10', 'crm'))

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
  ignores-letter-case:
    edit: {"run_id DESC": "lower(run_id) DESC"}
    gets: This ignores letter case. As text, capital letters sort before small ones.

equivalent:
  "state, [ROW_NUMBER -> RANK] ()": Run ids are unique, so no two runs tie.
  "( [SELECT -> SELECT DISTINCT] dag_id,": The rows already differ from each other.
