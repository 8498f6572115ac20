kind: sql
database:
  tables.sql: !file tables.sql
  generate.py: !file generate.py
  tidy.sql: !file tidy.sql

right:
  no-window-and-no-full-join:
    answer: |
      WITH due AS (
        SELECT item, ifnull((SELECT price FROM offers WHERE item = r.item), price) AS price FROM file_rows r
        WHERE NOT EXISTS (SELECT * FROM file_rows WHERE item = r.item AND day > r.day)
          AND NOT EXISTS (SELECT * FROM files WHERE kind = 'full' AND day > r.day))
      SELECT * FROM (
        SELECT item, (SELECT price FROM due WHERE item = i.item) AS should_be,
               (SELECT price FROM tills WHERE item = i.item) AS charged
        FROM (SELECT item FROM due UNION SELECT item FROM tills) i)
      WHERE should_be IS NOT charged

wrong:
  trusts-the-pipeline:
    answer: |
      SELECT item, due.price AS should_be, tills.price AS charged
      FROM (SELECT item, coalesce(offers.price, prices.price) AS price FROM prices LEFT JOIN offers USING (item)) AS due
      FULL JOIN tills USING (item) WHERE due.price IS NOT tills.price
    gets: "`prices` is the pipeline's own work, and may be wrong too. Go back to what the supplier sent."
  never-withdrawn:
    edit: {"day >= (SELECT max(day) FROM files WHERE kind = 'full')": "1"}
    gets: A full list withdraws every item that it leaves out.
  not-equal:
    edit: {IS NOT: "<>"}
    gets: An item that only one side has is wrong too. `<>` misses it, as a comparison with NULL is never true.
  only-what-is-due:
    edit: {FULL JOIN: LEFT JOIN}
    gets: An item that is withdrawn, and still in `tills`, is lost.

equivalent:
  "price, [row_number -> RANK] ()": An item is named at most once a day, so there are no ties.
  "( [SELECT -> SELECT DISTINCT] item,": The rows already differ from each other.
  "( [SELECT -> SELECT DISTINCT] item, (2)": The rows already differ from each other.
