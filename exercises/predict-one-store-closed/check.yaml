kind: states

wrong:
  two-of-three-will-do:
    edit: {add_up: success, send_report: success}
    gets: "`add_up` ends `skipped`, not `success`"
    belief: mapped-shrugs
  a-missing-store-is-a-failure:
    edit: {add_up: upstream_failed, send_report: upstream_failed, run_state: failed}
    gets: "`add_up` ends `skipped`, not `upstream_failed`"
    advice: No instance failed. A skip spreads as a skip.
