kind: clear
source: !file ../takings-repair/starter.py
allow: [clear, backfill]

scenario:
  warehouse: !file ../takings-repair/warehouse.sql
  steps:
    - {at: 2026-03-11 12:00, unpause_until: 2026-03-13 10:00}
    - {at: 2026-03-13 09:00, clear: [load], run: 2026-03-12 00:00, downstream: true}
    - {at: 2026-03-14 08:00, unpause_until: 2026-03-16 09:00}
    - {at: 2026-03-16 10:00, deploy: !file ../takings-repair/solution.py}
    - {at: 2026-03-16 10:00, unpause_until: 2026-03-16 11:00}

solution:
  - &wednesday {clear: [load], run: 2026-03-11 00:00, downstream: true}
  - &thursday {clear: [load], run: 2026-03-12 12:00, downstream: true}
  - &friday {backfill: [2026-03-13 00:00, 2026-03-13 00:00]}
  - &saturday {clear: [load], run: 2026-03-14 00:00, downstream: true}

must:
  - should: Every order should be there once.
    rows: {of: "`sales`", query: "SELECT order_id, sold_at, amount FROM sales"}
  - should: Each day's total should be that of its orders.
    rows: takings

right:
  backfill-whatever-is-missing:
    answer: [{backfill: [2026-03-11 00:00, 2026-03-15 12:00]}, *saturday, *thursday, *wednesday]

wrong:
  clears-alone:
    answer: [*wednesday, *thursday, *saturday]
    gets: makes 9 runs, not 10
    advice: A clear can only rerun a run that exists. Does every interval have one?
  every-morning:
    answer: [*wednesday, {clear: [load], run: 2026-03-12 00:00, downstream: true}, *friday, *saturday]
    gets: "`sales` holds 20 rows, not 21"
    advice: One order is still missing. Which interval owns it?
  only-the-loads:
    answer:
      - {clear: [load], run: 2026-03-11 00:00}
      - {clear: [load], run: 2026-03-12 12:00}
      - *friday
      - {clear: [load], run: 2026-03-14 00:00}
    gets: "`takings` holds the row"
    belief: clear-revives
  backfill-everything:
    answer: [{backfill: [2026-03-11 00:00, 2026-03-15 12:00], reprocess: completed}]
    gets: it took 30 reruns where 9 would be enough
    advice: That is safe, now that a run touches only its own rows. But a clear can be much finer than a backfill.
  sunday-too:
    answer: [*wednesday, *thursday, *friday, *saturday, {clear: [load], run: 2026-03-15 00:00, downstream: true}]
    gets: it took 11 reruns where 9 would be enough
