kind: states
source: !file ../reorder-repair/starter.py
scenario:
  dag: load_stock
  warehouse: !file ../reorder-repair/warehouse.sql
  fail: [load_stock/download]

wrong:
  the-cleanup-is-blocked:
    edit: {clean_up: upstream_failed, run_state: failed}
    gets: "`clean_up` ends `success`, not `upstream_failed`"
  the-run-is-red:
    edit: {run_state: failed}
    gets: the run ends `success`, not `failed`
