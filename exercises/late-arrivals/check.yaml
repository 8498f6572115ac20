kind: sql
database: sales

right:
  filtered-aggregates:
    answer: |
      SELECT run_id, TOTAL(arrived_at > started_at) AS missed_orders, TOTAL(amount * (arrived_at > started_at)) AS missed_amount
      FROM orchestrator_runs LEFT JOIN orders ON ordered_at BETWEEN data_interval_start AND datetime(data_interval_end, '-1 second')
      WHERE state = 'success' GROUP BY run_id

wrong:
  after-midnight:
    edit: {r.started_at: r.data_interval_end}
    gets: An order that arrives after its interval ends is still in time if the run has not started.
  count-star:
    edit: {COUNT(o.order_id): COUNT(*)}
    gets: A run that missed nothing gets a count of 1. `COUNT(*)` also counts the row that a `LEFT JOIN` keeps when nothing matches.
  condition-in-where:
    edit: {AND o.arrived_at > r.started_at: "", WHERE: WHERE o.arrived_at > r.started_at AND}
    gets: A run that missed nothing is lost. Use a `LEFT JOIN`, and keep the conditions on the order in its `ON`.

equivalent:
  "COUNT [( -> (DISTINCT ] o.order_id)": "`order_id` is the key of `orders`."
