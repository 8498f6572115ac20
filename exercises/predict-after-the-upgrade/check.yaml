kind: states

wrong:
  any-task:
    edit: {refund: success}
    gets: "`refund` ends `skipped`, not `success`"
    advice: On Airflow 3, `xcom_pull` with no `task_ids` looks only at the task that calls it.
  exit-zero:
    edit: {tidy_files: success, archive: success, run_state: success}
    gets: "`tidy_files` ends `failed`, not `success`"
    advice: On Airflow 3, a task that exits fails, even with the exit code 0.
