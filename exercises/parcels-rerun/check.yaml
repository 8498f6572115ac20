kind: clear
source: !file ../parcels-repair/starter.py
allow: [clear, mark]

scenario:
  warehouse: !file ../parcels-repair/warehouse.sql
  variables: {tracking_key: valid}
  steps:
    - {at: 2026-03-09 23:00, unpause_until: 2026-03-14 07:00}
    - at: 2026-03-10 22:55
      sql: CREATE TRIGGER upkeep BEFORE UPDATE ON orders BEGIN SELECT RAISE(ABORT, 'orders is locked for upkeep'); END
    - {at: 2026-03-10 23:04, sql: DROP TRIGGER upkeep}
    - {at: 2026-03-11 12:00, suppose: {flaky: {collect: 1}}}
    - {at: 2026-03-12 12:00, suppose: {flaky: {}}}
    - at: 2026-03-12 22:55
      sql: CREATE TRIGGER upkeep BEFORE INSERT ON picks BEGIN SELECT RAISE(ABORT, 'picks is locked for upkeep'); END
    - {at: 2026-03-13 01:00, sql: DROP TRIGGER upkeep}
    - {at: 2026-03-13 08:30, clear: [write_picks], run: 2026-03-12 23:00}
    - {at: 2026-03-13 12:00, suppose: {variables: {tracking_key: expired}}}
    - {at: 2026-03-14 08:30, deploy: !file ../parcels-repair/solution.py}

solution:
  - {clear: [collect], run: 2026-03-11 23:00, downstream: true}
  - {clear: [book_van], run: 2026-03-12 23:00, downstream: true}

must:
  - should: Every order in a batch should be on a pick list.
    rows:
      of: the list of orders that nobody will pick
      query: SELECT order_id FROM orders WHERE batch IS NOT NULL EXCEPT SELECT order_id FROM picks
      are: []
  - should: Each batch needs a van for all its parcels.
    rows:
      of: the list of batches with no room on a van
      query: SELECT batch, count(*) AS parcels FROM picks GROUP BY batch EXCEPT SELECT * FROM vans
      are: []
  - should: Each note should give the parcels of its van.
    rows:
      of: the list of wrong notes
      query: SELECT * FROM notes EXCEPT SELECT * FROM vans
      are: []

right:
  one-by-one:
    answer:
      - {clear: [book_van], run: 2026-03-12 23:00}
      - {clear: [leave_note], run: 2026-03-12 23:00}
      - {clear: [collect], run: 2026-03-11 23:00}
      - {clear: [write_picks], run: 2026-03-11 23:00, downstream: true}

wrong:
  from-the-picks:
    answer:
      - {clear: [write_picks], run: 2026-03-11 23:00, downstream: true}
      - &thursday {clear: [book_van], run: 2026-03-12 23:00, downstream: true}
    gets: orders that nobody will pick holds 3 rows
    advice: Find the first task whose result is wrong. A task that is not cleared keeps what it returned.
  marked:
    answer:
      - &wednesday {clear: [collect], run: 2026-03-11 23:00, downstream: true}
      - {mark: {book_van: success}, run: 2026-03-12 23:00}
    gets: no room on a van holds 1 row
    advice: A van is booked only when `book_van` runs, after its pick list is right.
  every-retry:
    answer: [*wednesday, *thursday, {clear: [collect], run: 2026-03-10 23:00, downstream: true}]
    gets: it took 10 reruns where 6 would be enough
    advice: A failed try does harm only if it changed something.
  the-red-one-too:
    answer: [*wednesday, *thursday, {clear: [sync_tracking], run: 2026-03-13 23:00}]
    gets: "`sync_tracking` need not run again"
