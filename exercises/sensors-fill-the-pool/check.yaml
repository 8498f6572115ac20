kind: dag

scenario:
  pools: {warehouse: 2, default_pool: 2}
  minutes: {load_orders/download: 15}

must:
  - should: Both stores should be queried within 30 minutes of the end of `save`, and never before it.
    dag: store_reports
    cases:
      with two slots in each pool: {}
      with one slot in each pool: {pools: {warehouse: 1, default_pool: 1}}
      when the download takes 90 minutes: {minutes: {load_orders/download: 90}}
      when the load starts ten minutes late:
        steps: [{dag: store_reports, trigger: 2026-03-01}, {dag: load_orders, at: 2026-03-01 00:10, trigger: 2026-03-01}]
    states: {query_berlin: success, query_hamburg: success}
    rows:
      of: the list of queries at the wrong time
      says: a query starts before `save` has ended, or more than 30 minutes after it
      query: |
        SELECT report.task_id FROM metadata.task_tries AS report, metadata.task_tries AS save
        WHERE report.task_id GLOB 'query_*' AND save.task_id = 'save'
          AND datetime(report.started_at) NOT BETWEEN datetime(save.ended_at) AND datetime(save.ended_at, '+30 minutes')
      are: []

  - should: "`save` should stay in the pool `warehouse`, and the rest of the load outside it."
    dag: load_orders
    cases: &closed
      when `warehouse` is set to 0 slots: {pools: {warehouse: 0}}
    never_runs: [save]
    states: {unpack: success}

  - should: Only the two queries of `store_reports` should be in the pool `warehouse`.
    dag: store_reports
    cases:
      when `warehouse` is set to 0 slots after the load:
        steps:
          - {dag: load_orders, trigger: 2026-03-01}
          - {suppose: {pools: {warehouse: 0, default_pool: 2}}}
          - {dag: store_reports, trigger: 2026-03-01}
    never_runs: [query_berlin, query_hamburg]
    states: {wait_berlin: success, wait_hamburg: success, send_reminder: success}

  - should: No store should be queried after a failed load.
    dag: store_reports
    when: {fail: [load_orders/save]}
    never_runs: [query_berlin, query_hamburg]

  - should: The queries should not depend on the reminder.
    dag: store_reports
    when: {fail: [send_reminder]}
    states: {query_berlin: success, query_hamburg: success}

right:
  reschedule-mode:
    edit: {deferrable=True: 'mode="reschedule"'}

wrong:
  another-pool-fills:
    edit: {"            deferrable=True,\n": ""}
    gets: "`query_berlin` ends `upstream_failed`"
    advice: The sensors now hold the slots of `default_pool`, which the load needs too.
  a-low-priority:
    edit: {deferrable=True: priority_weight=-10}
    gets: When the load starts ten minutes late
    advice: Priority orders the tasks that are waiting for a slot. It takes no slot from a sensor that is running.
  no-pool-at-all:
    edit: {'f"query_{store}", pool="warehouse"': 'f"query_{store}"'}
    gets: "`query_berlin` still runs"
    advice: Without the pool, nothing limits the queries.
  everything-in-the-pool:
    edit: {'"store_reports", ': '"store_reports", default_args={"pool": "warehouse"}, '}
    gets: "`wait_berlin` ends `scheduled`"
    advice: "`default_args` applies to every task of the DAG."
