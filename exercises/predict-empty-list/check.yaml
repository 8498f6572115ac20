kind: states

wrong:
  an-empty-loop-succeeds:
    edit: {load_store: success, add_up: success, send_report: success}
    gets: "`load_store` ends `skipped`, not `success`"
    belief: mapped-shrugs
  the-total-is-zero:
    edit: {add_up: success, send_report: success}
    gets: "`add_up` ends `skipped`, not `success`"
    belief: mapped-shrugs
  as-a-short-circuit:
    edit: {sign_off: skipped}
    gets: "`sign_off` ends `success`"
    advice: An empty list forces nothing on the downstream tasks. Each follows its own rule.
