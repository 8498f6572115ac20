kind: clear
source: !file ../reorder-repair/starter.py
allow: [clear, mark]

scenario:
  dag: reorder
  warehouse: !file ../reorder-repair/warehouse.sql
  steps:
    - {dag: load_stock, at: 2026-03-09, unpause_until: 2026-03-14 08:00}
    - {at: 2026-03-11 10:00, sql: "UPDATE counts SET on_shelf = 51 WHERE on_shelf IS NULL"}
    - {dag: reorder, at: 2026-03-12 18:00, paused: true}
    - {dag: reorder, at: 2026-03-13 09:00, paused: false}
    - {at: 2026-03-14 10:00, deploy: !file ../reorder-repair/solution.py}

solution:
  - &wednesday {dag: load_stock, clear: [download], run: 2026-03-11, downstream: true}
  - &friday {dag: load_stock, clear: [download], run: 2026-03-13, downstream: true}

must:
  - should: Each day's purchases should follow from its counts.
    dag: load_stock
    rows: purchases
  - should: Nothing should be left in `staging`.
    dag: load_stock
    rows: staging

wrong:
  clears-the-consumer:
    answer: [{dag: reorder, clear: [order]}, *friday]
    gets: "`purchases` holds the row `('2026-03-11'"
    advice: Wednesday's stock is still missing, so `reorder` cannot be right. Which tasks have to run to load it?
  only-wednesday:
    answer: [*wednesday]
    gets: "`purchases` holds 10 rows, not 12"
    advice: One day has no run of `reorder` to clear. What would create one?
  load-without-download:
    answer: [*wednesday, {dag: load_stock, clear: [load], run: 2026-03-13, downstream: true}]
    gets: "`purchases` holds the row `('2026-03-13'"
    advice: What does `load` read, and is that still there?
  the-whole-week:
    answer: [{dag: load_stock, clear: [download], downstream: true}]
    gets: it took 24 reruns where 8 would be enough
