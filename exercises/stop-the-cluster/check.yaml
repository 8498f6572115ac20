kind: dag
scenario: {fail: [train]}
cases:
  "": {fail: []}

must:
  - should: Without a model there is no forecast to send, and the run should say so.
    when: {fail: [train]}
    even_if: {fail: [stop_cluster]}
    never_runs: [send_forecast]
    run_state: failed

  - should: A cluster that was started should always be stopped.
    even_if: {fail: [train, send_forecast]}
    states: {stop_cluster: success}

  - should: The training needs the cluster until it has finished.
    waits: {stop_cluster: [train]}

  - should: With no cluster, there is nothing to use or to stop.
    when: {fail: [start_cluster]}
    never_runs: [train, stop_cluster, send_forecast]
    run_state: failed

  - should: The forecast is ready, so it should go out and the run should be green.
    even_if: {fail: [stop_cluster]}
    states: {send_forecast: success}
    run_state: success

  - should: A forecast that was not sent should fail the run.
    when: {fail: [send_forecast]}
    run_state: failed

  - should: The cluster costs money, so it should not wait for `send_forecast`.
    when: {slow: [send_forecast]}
    rows:
      of: the list of tasks that hold up `stop_cluster`
      says: "`stop_cluster` starts only once the forecast has been sent"
      query: >-
        SELECT send.task_id FROM metadata.task_instances AS send, metadata.task_instances AS stop
        WHERE send.task_id = 'send_forecast' AND stop.task_id = 'stop_cluster' AND stop.started_at >= send.ended_at
      are: []

  - should: The training needs the cluster.
    waits: {train: [start_cluster]}
  - should: The forecast should be sent only if the training succeeded.
    needs: {send_forecast: [train]}

right:
  decorators:
    edit_starter:
      "import dag, task": "import dag, setup, task, teardown"
      "@task\n    def start_cluster": "@setup\n    def start_cluster"
      '@task(trigger_rule="all_done")': "@teardown"
      "start >> train() >> stop_cluster() >> send_forecast()": |-
        trained, stop = train(), stop_cluster()
            start >> trained >> [stop, send_forecast()]
            start >> stop

wrong:
  only-rewired:
    edit_starter: {"stop_cluster() >> send_forecast()": "[stop_cluster(), send_forecast()]"}
    gets: When `start_cluster` fails, `stop_cluster` still runs
    advice: A teardown that is tied to its setup runs only if that setup succeeded.
    belief: teardown-is-ordinary
  stops-last:
    edit: {"[stop, send_forecast()]": send_forecast() >> stop}
    gets: it should not wait for `send_forecast`
  default-rule:
    edit: {.as_teardown(setups=start): ""}
    gets: When `train` fails, `stop_cluster` ends `upstream_failed`
    advice: An ordinary task downstream of a failure is blocked, and the cluster runs all week.
