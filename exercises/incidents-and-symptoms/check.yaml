kind: sql
database: fixture
order: [incidents DESC, dag_id, task_id]

right:
  having:
    edit:
      "WHERE t.state IN ('failed', 'upstream_failed')": ""
      ORDER BY: HAVING incidents + symptoms > 0 ORDER BY

wrong:
  all-red-squares:
    edit: {"SUM(t.state = 'failed')": COUNT(*)}
    gets: An `upstream_failed` task never ran, so it is no incident.
    belief: states-alike
  skips-too:
    edit: {"'failed', 'upstream_failed'": "'failed', 'upstream_failed', 'skipped'"}
    gets: A skip is neither an incident nor a symptom.
    belief: states-alike
  red-runs-only:
    edit: {WHERE: "WHERE r.state = 'failed' AND"}
    gets: A task can fail in a run that succeeds, or that has not ended.
    belief: green-is-clean
  all-but-success:
    edit: {"IN ('failed', 'upstream_failed')": "<> 'success'"}
    gets: A task that is skipped, or has not finished, is neither an incident nor a symptom.
    belief: states-alike

equivalent:
  "t [JOIN -> LEFT JOIN] orchestrator_runs": Every task instance has its run.
