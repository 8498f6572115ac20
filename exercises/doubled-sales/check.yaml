kind: sql
database: sales
order: [day]

right:
  first-copy:
    answer: |
      SELECT date(ordered_at) day, SUM(amount) reported, SUM(amount) FILTER (WHERE copy = 1) actual
      FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY order_id) copy FROM sales)
      GROUP BY 1 HAVING reported > actual ORDER BY 1

wrong:
  distinct-amounts:
    edit: {SUM(amount): SUM(DISTINCT amount)}
    gets: Two different orders can have the same amount. Identify copies by `order_id`.
  within-one-run:
    edit: {GROUP BY order_id: "GROUP BY order_id, run_id"}
    gets: A copy that another run wrote is a copy too.
  doubled-orders-only:
    edit: {GROUP BY order_id: GROUP BY order_id HAVING copies > 1}
    gets: A day's totals include its orders that were loaded only once.
