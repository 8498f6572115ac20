kind: states
scenario: {fail: [load]}

wrong:
  a-failure-fails-the-run:
    edit: {run_state: failed}
    gets: the run ends `success`
    belief: green-is-clean
  done-means-ran:
    edit: {drop_staging: upstream_failed, run_state: failed}
    gets: "`drop_staging` ends `success`"
    advice: "`all_done` takes any terminal state for done, even that of a parent that never ran."
