kind: states
scenario: {dag: sales_report, pools: {warehouse: 1}}

wrong:
  the-slot-is-free-between-pokes:
    edit: {wait_for_orders: success, send: success, run_state: success}
    gets: "`wait_for_orders` ends `failed`, not `success`"
    advice: The dates match. But `save` needs the pool's only slot, and the sensor holds it between pokes too.
  the-report-is-skipped:
    edit: {send: skipped}
    gets: "`send` ends `upstream_failed`, not `skipped`"
