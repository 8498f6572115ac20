kind: states
scenario:
  fail: [pull_returns]
  minutes: {pull_sales: 5}

wrong:
  everything-below-fails:
    edit: {build_report: failed, send_report: failed}
    gets: "`build_report` ends `upstream_failed`, not `failed`"
  the-rest-is-skipped:
    edit: {build_report: skipped, send_report: skipped}
    gets: "`build_report` ends `upstream_failed`, not `skipped`"
  the-failure-stops-the-run:
    edit: {pull_sales: failed}
    gets: "`pull_sales` ends `success`"
    advice: A failure stops only its downstream tasks. Independent tasks continue.
