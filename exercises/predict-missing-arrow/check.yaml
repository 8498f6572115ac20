kind: states

wrong:
  runs-like-a-script:
    edit: {send_report: upstream_failed}
    gets: "`send_report` ends `success`"
    advice: It has no upstream task, so it waits for nothing. The order of the lines does not count.
  failure-climbs:
    edit: {close_tills: failed}
    gets: "`close_tills` ends `success`"
    advice: It had finished before `pull_sales` began, and a later error does not undo it.
