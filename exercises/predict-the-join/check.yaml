kind: states
scenario: {logical_date: 2026-03-10}

wrong:
  the-join-runs:
    edit: {publish: success}
    gets: "`publish` ends `skipped`, not `success`"
    belief: join-runs
  the-join-is-blocked:
    edit: {publish: upstream_failed, run_state: failed}
    gets: "`publish` ends `skipped`, not `upstream_failed`"
    advice: Nothing failed in this run. `upstream_failed` needs a failure upstream.
  the-other-path-runs-too:
    edit: {full_refresh: success, publish: success}
    gets: "`full_refresh` ends `skipped`"
    advice: A branch lets only the children that it names go ahead.
