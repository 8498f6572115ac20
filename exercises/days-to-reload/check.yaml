kind: sql
database: sales
order: [day]

right:
  full-join:
    answer: |
      WITH o AS (SELECT date(ordered_at) d, SUM(amount) t FROM orders GROUP BY 1),
           s AS (SELECT date(ordered_at) d, SUM(amount) t FROM sales GROUP BY 1)
      SELECT coalesce(o.d, s.d) AS day, ifnull(o.t, 0) AS source_total, ifnull(s.t, 0) AS loaded_total
      FROM o FULL JOIN s ON o.d = s.d WHERE o.t IS NOT s.t ORDER BY 1

wrong:
  union:
    edit: {UNION ALL: UNION}
    gets: Repeated rows count only once here, as under `UNION`. Every row must count, so use `UNION ALL`.
  from-the-source-only:
    edit: {HAVING: HAVING source_total > 0 AND}
    gets: A day that only `sales` has is wrong too.
  loaded-days-only:
    edit: {HAVING: HAVING loaded_total > 0 AND}
    gets: A day that was never loaded is lost. It should be there with a loaded total of 0.
  too-little-only:
    edit: {"<>": ">"}
    gets: A day can hold too much as well as too little.
  counts-rows:
    edit: {source_total <> loaded_total: SUM(at_source > 0) <> SUM(loaded > 0)}
    gets: A day can have the right number of rows and a wrong amount. Compare the sums.
