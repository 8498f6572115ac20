kind: states

wrong:
  the-group-fails:
    edit: {publish: upstream_failed, run_state: failed}
    gets: "`publish` ends `success`"
    advice: It depends on the group's leaf, `load.clean_up`, and not on the group as a whole.
  a-failure-fails-the-run:
    edit: {run_state: failed}
    gets: the run ends `success`
    belief: green-is-clean
