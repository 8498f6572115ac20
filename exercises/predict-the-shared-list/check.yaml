kind: states

wrong:
  one-process:
    edit: {average: success, send_report: success, run_state: success}
    gets: "`average` ends `failed`"
    advice: It runs in a new process, where `SALES` is empty again.
  globals-are-read-only:
    edit: {pull_sales: failed}
    gets: "`pull_sales` ends `success`"
    advice: A task may change a global variable. The change is lost when its process ends.
