kind: sql
database:
  tables.sql: !file tables.sql
  generate.py: !file generate.py

right:
  what-should-be-except-what-is:
    answer: |
      SELECT day, count(*) AS bad_products FROM (
        SELECT day, product, target - on_shelf FROM counts JOIN products USING (product)
        EXCEPT SELECT day, product, quantity FROM purchases)
      GROUP BY day

wrong:
  only-rows-that-exist:
    edit: {LEFT JOIN: JOIN}
    gets: A purchase that is missing is bad too, and an inner join drops it.
  only-what-is-missing:
    edit: {"OR quantity <> target - on_shelf": ""}
    gets: A purchase that exists can still have the wrong quantity.
  only-too-much:
    edit: {"<>": ">"}
    gets: Ordering too little is wrong too.
  never-below-zero:
    edit: {"<> target - on_shelf": "<> max(0, target - on_shelf)"}
    gets: With more on the shelf than the target, the right quantity is negative.

equivalent:
  "counts [JOIN -> LEFT JOIN] products": Every product is in `products`.
