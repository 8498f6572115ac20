kind: dag
continues: capstone-load
races: false

scenario:
  dag: shop_load
  warehouse: !file ../capstone-load/shop.sql
  steps:
    - {at: 2026-03-01 22:00, sql: "DELETE FROM exports WHERE day = '2026-03-02'"}
    - {at: 2026-03-01 23:00, unpause_until: 2026-03-03 23:30}
    - {at: 2026-03-03 01:10, sql: "INSERT INTO exports VALUES ('2026-03-02')"}

must:
  - should: "Requirement 2.1: the loads should wait for the export of the run's own day."
    dag: shop_load
    cases: &late
      when the export of 10 March is complete at 05:50 in Berlin:
        warehouse: INSERT INTO exports VALUES ('2026-03-09'), ('2026-03-11')
        steps:
          - {at: 2026-03-10 23:00, unpause_until: 2026-03-10 23:30}
          - at: 2026-03-11 04:50
            sql: >-
              INSERT INTO raw_orders VALUES (20, '2026-03-10 12:00:00', 35);
              INSERT INTO raw_refunds VALUES (20, '2026-03-10 13:00:00', 5);
              INSERT INTO exports VALUES ('2026-03-10')
    runs: 1
    states: {wait_for_export: success}
    waits: {load_orders: [wait_for_export], load_refunds: [wait_for_export]}
    rows: {of: "`orders`", query: SELECT * FROM orders, are: [["2026-03-10", 20, 35]]}
  - should: "Requirement 2.2: after six hours the sensor should fail, and nothing should be loaded."
    dag: shop_load
    cases:
      when the export of 10 March is complete only at 06:50 in Berlin:
        steps:
          - {at: 2026-03-10 23:00, unpause_until: 2026-03-10 23:30}
          - {at: 2026-03-11 05:50, sql: "INSERT INTO exports VALUES ('2026-03-10')"}
    runs: 1
    states: {wait_for_export: failed}
    never_runs: [load_orders, load_refunds]
  - should: "Requirement 2.3: the sensor should look at least every 30 minutes, and hold no worker slot in between."
    dag: shop_load
    cases:
      with one worker slot, when 10 and 11 March are backfilled at 09:00 UTC and the export of 10 March comes at 10:10:
        pools: {default_pool: 1}
        warehouse: INSERT INTO exports VALUES ('2026-03-11')
        steps:
          - {at: 2026-03-12 09:00, backfill: [2026-03-09 23:00, 2026-03-10 23:00]}
          - {at: 2026-03-12 10:10, sql: "INSERT INTO exports VALUES ('2026-03-10')"}
    runs: 2
    rows:
      of: the list of late sensors
      says: a sensor succeeds too long after its export is complete
      query: >-
        SELECT run_id, ti.ended_at FROM metadata.task_instances AS ti JOIN metadata.orchestrator_runs USING (dag_id, run_id)
        WHERE task_id = 'wait_for_export'
        AND ti.ended_at > IIF(logical_date < '2026-03-10', '2026-03-12 10:45:00', '2026-03-12 09:35:00')
      are: []
  - should: "Requirement 2.4: both loads should recover by themselves from an outage of 15 minutes."
    dag: shop_load
    cases:
      when the raw tables cannot be read until 00:15 in Berlin:
        warehouse: ALTER TABLE raw_orders RENAME TO offline_orders; ALTER TABLE raw_refunds RENAME TO offline_refunds
        steps:
          - {at: 2026-03-01 23:00, unpause_until: 2026-03-01 23:30}
          - at: 2026-03-01 23:15
            sql: ALTER TABLE offline_orders RENAME TO raw_orders; ALTER TABLE offline_refunds RENAME TO raw_refunds
    runs: 1
    states: {load_orders: success, load_refunds: success}
    rows: {of: the number of loaded rows, query: SELECT COUNT(*) FROM (SELECT * FROM orders UNION ALL SELECT * FROM refunds), are: [[4]]}

right:
  classic-and-finished:
    answer: !file ../capstone-month/classic.py

wrong:
  waits-for-ds:
    edit: {'data_interval_start.in_timezone("Europe/Berlin").date()': ds}
    gets: Requirement 2.1
    advice: "`ds` is the UTC date, which is the day before the run's Berlin day."
  holds-a-slot:
    edit: {'mode="reschedule"': 'mode="poke"'}
    gets: Requirement 2.3
    advice: In `poke` mode, a sensor keeps its slot while it waits, so the other run cannot start.
  soft-fail:
    edit: {'mode="reschedule"': 'mode="reschedule", soft_fail=True'}
    gets: ends `skipped`, not `failed`
  retries-too-soon:
    edit: {"minutes=10": "minutes=1"}
    gets: Requirement 2.4

equivalent:
  "wait_for_export: drop poke_interval=": It may look more often.
  "wait_for_export: 1800 -> 180": It may look more often.
  "shop_load: 2 -> 3": The retries still outlast the outage.
  "shop_load: 10 -> 11": The retries still outlast the outage.
  "shop_load: 10 -> 9": The retries still outlast the outage.
