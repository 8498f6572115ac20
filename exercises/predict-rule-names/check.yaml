kind: states
scenario: {fail: [pull_web], skip: [pull_phone]}

wrong:
  blocked-is-done:
    edit: {log_cleaning: success}
    gets: "`log_cleaning` ends `skipped`, not `success`"
    advice: For `one_done`, a parent is done only if it ended `success` or `failed`.
    belief: rule-name
  skipped-is-done:
    edit: {count_orders: success}
    gets: "`count_orders` ends `skipped`, not `success`"
    advice: Whatever its name says, this rule allows no skipped parent.
    belief: rule-name
  blocked-is-not-failed:
    edit: {use_estimate: skipped}
    gets: "`use_estimate` ends `success`"
    advice: To a rule, `upstream_failed` counts as failed.
    belief: rule-name
