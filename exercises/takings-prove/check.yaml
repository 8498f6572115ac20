kind: sql
database:
  tables.sql: !file tables.sql
  generate.py: !file generate.py

right:
  by-what-is-good:
    answer: |
      SELECT datetime(unixepoch(sold_at) / 43200 * 43200, 'unixepoch') AS interval_start, count(*) AS bad_orders
      FROM (SELECT order_id, sold_at FROM orders UNION SELECT order_id, sold_at FROM sales)
      WHERE order_id NOT IN (
        SELECT order_id FROM orders JOIN sales USING (order_id)
        GROUP BY order_id HAVING count(*) = 1 AND min(orders.amount = sales.amount))
      GROUP BY 1

wrong:
  only-what-is-missing:
    edit: {"<> 0": "> 0"}
    gets: An order that is doubled, or cancelled and still in `sales`, is bad too. A careless rerun makes just those.
  noon-is-morning:
    edit: {"< '12:00:00'": "<= '12:00:00'"}
    gets: A data interval does not hold its end, so noon itself belongs to the afternoon.
  ids-alone:
    edit: {"GROUP BY order_id, sold_at, amount": "GROUP BY order_id, sold_at"}
    gets: An order that is there once, with another amount, is bad too.
  counts-rows:
    edit: {"DISTINCT ": ""}
    gets: Count orders, not rows. One with the wrong amount is unmatched on both sides, and is still one order.

equivalent:
  "order_id [, sold_at -> nothing] ,": An order has one `sold_at`, which SQLite lets a query select without grouping by it.
  "( [SELECT -> SELECT DISTINCT] order_id,": The rows already differ from each other.
  "( [SELECT -> SELECT DISTINCT] order_id, (2)": Each order is counted once anyway.
