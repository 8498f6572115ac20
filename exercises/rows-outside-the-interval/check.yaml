kind: sql
database: sales

right:
  not-between:
    answer: |
      SELECT run_id, COUNT(*) loaded, COUNT(*) FILTER (WHERE
        ordered_at NOT BETWEEN data_interval_start AND datetime(data_interval_end, '-1 second')) outside
      FROM orchestrator_runs JOIN sales USING (run_id) GROUP BY 1 HAVING outside

wrong:
  end-included:
    edit: {">=": ">"}
    gets: A row stamped exactly at the interval's end belongs to the next run.
  filtered-first:
    edit: {GROUP BY: WHERE s.ordered_at < r.data_interval_start OR s.ordered_at >= r.data_interval_end GROUP BY}
    gets: "`loaded` counts all of a run's rows, but the rows inside its interval were filtered out."
  by-the-clock:
    edit: {r.data_interval_start: "date(r.started_at, '-1 day')", r.data_interval_end: date(r.started_at)}
    gets: The day before a run started is not its interval. For a backfill they are far apart.
    belief: clock-for-date

equivalent:
  "s [JOIN -> LEFT JOIN] orchestrator_runs": Every row of `sales` has its run.
