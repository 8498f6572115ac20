kind: states
scenario: {logical_date: 2026-03-10}

wrong:
  as-a-short-circuit:
    edit: {lock_up: skipped}
    gets: "`lock_up` ends `success`, not `skipped`"
    advice: Only a branch or a short circuit forces a skip on other tasks. Here each rule has its say.
  only-that-task:
    edit: {order_stock: success}
    gets: "`order_stock` ends `skipped`, not `success`"
    advice: A skipped task is not stepped over. Under the default rule its children are skipped too.
