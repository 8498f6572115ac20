kind: states
scenario: {dag: sales_report}

wrong:
  any-run-of-today:
    edit: {wait_for_orders: success, send: success, run_state: success}
    gets: "`wait_for_orders` ends `failed`, not `success`"
    advice: Compare the logical dates of the two runs, including the time.
  neither-is-found:
    edit: {wait_for_returns: failed}
    gets: "`wait_for_returns` ends `success`, not `failed`"
    advice: "`load_returns` has the same schedule as the report, so the logical dates match."
