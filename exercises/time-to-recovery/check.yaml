kind: sql
database: fixture

right:
  subquery:
    answer: |
      SELECT run_id, (SELECT ended_at FROM orchestrator_runs
                      WHERE dag_id = f.dag_id AND state = 'success' AND ended_at > f.ended_at
                        AND NOT logical_date < f.logical_date ORDER BY ended_at LIMIT 1) AS recovered_at
      FROM orchestrator_runs f WHERE state = 'failed'

wrong:
  open-failures-lost:
    edit: {LEFT JOIN: JOIN}
    gets: A failure with no recovery yet is lost. It should stay, with NULL.
  any-green-run:
    edit: {AND s.logical_date >= f.logical_date: ""}
    gets: A successful run for older data is not a recovery.
  later-dates-only:
    edit: {">=": ">"}
    gets: A successful rerun of the same date is a recovery too.
