kind: states

wrong:
  an-unknown-id-raises:
    edit: {send_report: failed, run_state: failed}
    gets: "`send_report` ends `success`"
    advice: "`xcom_pull` returns `None` when it finds nothing. It raises no error."
  the-renamed-task-fails:
    edit: {pull_sales: failed}
    gets: "`pull_sales` ends `success`"
    advice: It stores its return value under its own id, whether or not any task reads it.
