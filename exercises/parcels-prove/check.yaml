kind: sql
database:
  tables.sql: !file tables.sql
  generate.py: !file generate.py

right:
  counted-first:
    answer: |
      WITH roomy AS (
        SELECT batch FROM picks JOIN vans USING (batch) GROUP BY batch HAVING count(*) <= max(parcels))
      SELECT order_id, 'pick' AS lacks FROM orders
      WHERE batch NOTNULL AND (order_id, batch) NOT IN (SELECT order_id, batch FROM picks)
      UNION ALL
      SELECT order_id, 'van' FROM orders JOIN picks USING (order_id, batch) WHERE batch NOT IN roomy

wrong:
  still-waiting:
    edit: {"o.batch IS NOT NULL": "1"}
    gets: An order with no batch is waiting for the next DAG run. It is not stuck.
  any-pick-list:
    edit: {" AND p.batch = o.batch": ""}
    gets: A pick counts only if it is in the order's own batch.
  any-van:
    edit: {"v.parcels >= (SELECT count(*) FROM picks WHERE batch = o.batch)": "1"}
    gets: A van can be booked and still be too small, as when the pick list was rerun and the booking was not.
  exact-fit:
    edit: {">=": "="}
    gets: A van with room to spare is fine.
