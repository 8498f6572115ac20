kind: states
scenario: {flaky: {pull_sales: 2, pull_returns: 2}}

wrong:
  retries-are-tries:
    edit: {pull_sales: failed, archive_sales: upstream_failed}
    gets: "`pull_sales` ends `success`"
    advice: "`retries=2` means a first try and two more."
  the-first-error-spreads:
    edit: {archive_sales: upstream_failed}
    gets: "`archive_sales` ends `success`"
    advice: A parent that is `up_for_retry` has not finished, so nothing spreads from it.
  a-child-retries-its-parent:
    edit: {build_report: success, run_state: success}
    gets: "`build_report` ends `upstream_failed`"
    advice: A task's retries are for its own errors. They do nothing for a parent that failed.
