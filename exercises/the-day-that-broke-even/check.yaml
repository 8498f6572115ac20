kind: dag
rewrite: [day_total]
scenario:
  warehouse: |
    CREATE TABLE till (day TEXT, amount INTEGER);
    CREATE TABLE ledger (day TEXT PRIMARY KEY, total INTEGER);
    INSERT INTO till VALUES
      ('2026-03-01', 40), ('2026-03-01', -40), ('2026-03-02', 25), ('2026-03-03', -9), ('2026-03-05', 0);

cases:
  on a day whose rows add up to 0: {}
  on a day with one sale: {logical_date: 2026-03-02 23:00}
  on a day with only a refund: {logical_date: 2026-03-03 23:00}
  on a day with no rows: {logical_date: 2026-03-04 23:00}
  on a day with only a free gift: {logical_date: 2026-03-05 23:00}

explore:
  runs: [scheduled, late, backfill]
  examples: 14
  tables:
    till:
      columns: {day: day, amount: [-40, 0, 40]}

must:
  - should: It should run if the day has any row, and be skipped if it has none.
    states: [post_takings]

  - should: It should get the day's total.
    rows: ledger

right:
  counts-the-rows:
    edit_starter: {"SELECT SUM(amount) FROM": "SELECT COUNT(*) FROM"}

wrong:
  only-a-profit:
    edit: {total is not None: total is not None and total >= 0}
    gets: On a day with only a refund, `post_takings` ends `skipped`
    advice: Ask whether there are rows, not what they come to.
  the-row-itself:
    edit: {return total is not None: "return (total,)"}
    gets: On a day with no rows, `post_takings` ends `success`
    advice: The short circuit let this day through. A row or a list counts as true even if all it holds is `None` or 0.
