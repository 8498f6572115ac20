kind: states

wrong:
  a-skip-is-a-failure:
    edit: {build_report: upstream_failed, send_report: upstream_failed, run_state: failed}
    gets: "`build_report` ends `skipped`, not `upstream_failed`"
    belief: states-alike
  a-skip-is-a-success:
    edit: {build_report: success, send_report: success}
    gets: "`build_report` ends `skipped`, not `success`"
    advice: The default rule asks that every parent has succeeded, and a skip is not a success.
  no-report-no-success:
    edit: {run_state: failed}
    gets: "run ends `success`"
    advice: Airflow does not know what the run was for. It only asks whether a leaf task is `failed` or `upstream_failed`.
