kind: dag

must:
  - should: The report should be sent once that day's `save` has succeeded, whatever happens to `archive`.
    dag: sales_report
    cases:
      on 1 March: {}
      on 31 December: {steps: [{at: 2026-12-31 03:00, unpause_until: 2026-12-31 04:00}]}
    even_if: {fail: [load_orders/archive]}
    states: {send: success}
    dates: [logical_date]

  - should: The load should keep its schedule.
    dag: load_orders
    dates: [logical_date]

  - should: The report should wait for `save` until 05:00.
    dag: sales_report
    cases:
      when `save` ends at 04:55: {minutes: {load_orders/save: 204}}
    states: {send: success}
    rows:
      of: the list of early reports
      says: "`send` starts before `save` has ended"
      query: |
        SELECT send.started_at FROM metadata.task_tries AS send, metadata.task_tries AS save
        WHERE send.task_id = 'send' AND save.task_id = 'save' AND send.started_at < save.ended_at
      are: []

  - should: If `save` has not succeeded by 05:20, the sensor should have failed by then.
    dag: sales_report
    cases:
      when `save` ends at 05:21: {minutes: {load_orders/save: 230}}
      when the load has no run: {steps: [{dag: sales_report, at: 2026-03-01 03:00, unpause_until: 2026-03-01 04:00}]}
    states: {wait_for_orders: failed}
    never_runs: [send]
    rows:
      of: the list of late sensors
      says: the sensor is still waiting at 05:20
      query: SELECT ended_at FROM metadata.task_instances WHERE task_id = 'wait_for_orders' AND time(ended_at) >= '05:20'
      are: []

  - should: When the load has failed, the sensor should fail by 03:30.
    dag: sales_report
    when: {fail: [load_orders/pull, load_orders/save]}
    max_faults: 1
    states: {wait_for_orders: failed}
    never_runs: [send]
    rows: &early
      of: the list of late sensors
      says: the sensor is still waiting at 03:30
      query: SELECT ended_at FROM metadata.task_instances WHERE task_id = 'wait_for_orders' AND time(ended_at) > '03:30'
      are: []

  - should: When `save` is skipped, the report should be skipped by 03:30.
    dag: sales_report
    when: {skip: [load_orders/pull]}
    states: {send: skipped}
    run_state: success
    rows: *early

right:
  a-function-and-reschedule-mode:
    edit:
      execution_delta=timedelta(minutes=90): "execution_date_fn=lambda date: date.replace(hour=1, minute=30), mode='reschedule'"
  deferred:
    edit: {"timeout=timedelta(hours=2)": "timeout=7200, deferrable=True"}

wrong:
  adds-the-delta:
    edit: {minutes=90: minutes=-90}
    gets: "`send` ends `upstream_failed`, not `success`"
    advice: Select the sensor, and compare the date that it looks for with the runs that exist.
  only-failed:
    edit: {', "upstream_failed"': ""}
    gets: the sensor is still waiting at 03:30
    advice: When `pull` fails, which state does `save` get?
  soft-fail:
    edit: {'skipped_states=["skipped"]': soft_fail=True}
    gets: "`wait_for_orders` ends `skipped`, not `failed`"
    advice: "`soft_fail` hides every failure of the sensor."
  moves-the-schedule:
    edit: {'"0 3 * * *"': '"30 1 * * *"', "minutes=90": "minutes=0"}
    gets: "`logical_date` is"
  one-fixed-date:
    edit: {execution_delta=timedelta(minutes=90): "execution_date_fn=lambda date: date.replace(month=3, day=1, hour=1, minute=30)"}
    gets: On 31 December
  times-out-at-the-deadline:
    edit: {"timedelta(hours=2)": "timedelta(minutes=140)"}
    gets: the sensor is still waiting at 05:20
    advice: A sensor fails at its first poke after `timeout` has passed, so the timeout must end before the deadline.
