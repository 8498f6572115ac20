kind: states
scenario: {fail: [drop_staging]}

wrong:
  the-last-task-decides:
    edit: {run_state: failed}
    gets: the run ends `success`
    belief: teardown-is-ordinary
  its-error-is-ignored:
    edit: {drop_staging: success}
    gets: "`drop_staging` ends `failed`"
    advice: The run ignores a teardown's state, but the teardown still has one.
