kind: states

wrong:
  all-done-runs:
    edit: {send_summary: success}
    gets: "`send_summary` ends `skipped`, not `success`"
    belief: short-circuit-respects-rules
  the-gate-skips-itself:
    edit: {any_returns: skipped}
    gets: "`any_returns` ends `success`"
    advice: A short circuit runs to its end and succeeds. It is its downstream tasks that are skipped.
  the-whole-run-stops:
    edit: {load_sales: skipped}
    gets: "`load_sales` ends `success`"
    advice: A short circuit reaches only its downstream tasks.
