kind: dag
rewrite: [collect, write_picks]

# The week on the incident's page.
scenario:
  warehouse: !file warehouse.sql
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

cases:
  on Monday:
    steps: [&monday {at: 2026-03-09 23:00, unpause_until: 2026-03-10 12:00}]

explore:
  runs: [scheduled, late]
  clear: [collect, write_picks]
  examples: 4
  tables:
    orders:
      columns: {order_id: id, day: day, item: [mug, kettle]}

must:
  - should: Every order that a run finds should be on that run's pick list.
    even_if: {flaky: [collect, write_picks]}
    max_faults: 1
    rows: &picks {of: "the pick list", query: "SELECT order_id, batch FROM picks"}

  - should: An order belongs to the first run that finds it, and stays there.
    cases:
      when one of Monday's orders reaches the table on Tuesday:
        steps:
          - &two-nights {at: 2026-03-09 23:00, unpause_until: 2026-03-11 12:00}
          - &late {at: 2026-03-10 09:00, sql: "INSERT INTO orders VALUES (99, '2026-03-09', 'mug', NULL)"}
      when one of Monday's orders comes late, and Monday's run is cleared on Wednesday:
        steps: [*two-nights, *late, {at: 2026-03-11 09:00, clear: [collect], run: 2026-03-09 23:00, downstream: true}]
    rows:
      of: the list of dispatched orders
      query: |
        SELECT order_id, orders.batch, picks.batch AS picked_in, parcels AS van_for
        FROM orders JOIN picks USING (order_id) LEFT JOIN vans ON vans.batch = picks.batch

  - should: A normal DAG run should succeed, with a note of its parcels.
    run_state: success
    rows: notes

  - should: No van should be booked without a pick list.
    needs: {book_van: [collect, write_picks]}

  - should: The packers should get their note after a failure too.
    when: {fail: [collect, write_picks, book_van]}
    max_faults: 1
    states: {leave_note: success}

  - should: A DAG run should fail if its parcels do not go out.
    when: {fail: [collect, write_picks, book_van]}
    max_faults: 1
    run_state: failed

  - should: The parcels and the tracking page should not hold each other up.
    independent: {book_van: [sync_tracking], leave_note: [sync_tracking], sync_tracking: [collect, book_van]}

  - should: The note should come after the van is booked.
    waits: {leave_note: [book_van]}

right:
  a-second-leaf:
    edit_starter:
      "WHERE batch IS NULL AND day <= ?": "WHERE (batch IS NULL OR batch = ?1) AND day <= ?1"
      "    write_picks(collect()) >> book_van() >> leave_note()": |2-
            @task
            def dispatched():
                print("The van is booked")

            write_picks(collect()) >> book_van() >> [leave_note(), dispatched()]
  picks-read-the-table:
    edit_starter:
      "for order_id in order_ids]": "for (order_id,) in SqliteHook().get_records(f\"SELECT order_id FROM orders WHERE batch = '{ds}'\")]"
      ">> leave_note()": ">> leave_note().as_teardown()"

wrong:
  no-retries:
    edit_starter: {"@task(retries=2)\n    def collect": "@task\n    def collect"}
    gets: does its work but fails on its first try, the pick list holds 0 rows
    advice: What has the first try changed by the time that another begins?
    belief: retry-is-clean
  by-the-order-day:
    edit: {"WHERE batch = ?": "WHERE day = ?"}
    gets: reaches the table on Tuesday
    advice: An order's day and its batch need not be the same.
  takes-them-back:
    edit: {"WHERE batch IS NULL AND day <= :ds": "WHERE batch IS NULL AND day <= :ds OR day = :ds"}
    gets: Monday's run is cleared on Wednesday
    advice: A rerun must leave alone what another run has taken.
  only-the-retry:
    edit: {".as_teardown()": "", "@task\n    def leave_note": "@task(trigger_rule=\"all_done\")\n    def leave_note"}
    gets: the run ends `success`, where it should be `failed`
    belief: green-is-clean
  no-note:
    edit: {".as_teardown()": ""}
    gets: "`leave_note` ends `upstream_failed`"

equivalent:
  "write_picks: add rule all_done": After a failure it has no input, so it fails too.
