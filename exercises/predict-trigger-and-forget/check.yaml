kind: states
scenario: {dag: close_day}

wrong:
  the-failure-comes-back:
    edit: {start_export: failed, lock_day: upstream_failed, alert: success, run_state: failed}
    gets: "`start_export` ends `success`, not `failed`"
    advice: By default, this operator does not wait for the run that it creates.
  the-alert-sees-it:
    edit: {alert: success}
    gets: "`alert` ends `skipped`, not `success`"
    advice: A trigger rule sees only the direct upstream tasks, in its own DAG.
