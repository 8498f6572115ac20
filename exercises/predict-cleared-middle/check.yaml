kind: states
scenario:
  fail: [pull_sales, pull_returns]
  steps:
    - suppose: {fail: []}
    - clear: [pull_sales]
    - {clear: [build_report], downstream: true}

wrong:
  children-revive:
    edit: {archive_sales: success}
    gets: "`archive_sales` ends `upstream_failed`"
    belief: clear-revives
  a-clear-forces-a-run:
    edit: {build_report: success, send_report: success}
    gets: "`build_report` ends `upstream_failed`"
    advice: A cleared task still has to pass its trigger rule.
  parents-rerun-too:
    edit: {pull_returns: success, build_report: success, send_report: success}
    gets: "`pull_returns` ends `failed`"
    advice: Nobody cleared it. Clearing a task with its downstream does nothing to its upstream tasks.
