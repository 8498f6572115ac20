kind: states
source: !file ../parcels-repair/starter.py
scenario:
  warehouse: !file ../parcels-repair/warehouse.sql
  variables: {tracking_key: valid}
  fail: [collect]
  steps:
    - mark: {collect: success}

wrong:
  all-is-well:
    edit: {write_picks: success, book_van: success}
    gets: "`write_picks` ends `failed`, not `success`"
    advice: It does start. What has `collect` returned for it to loop over?
  nothing-moves:
    edit: {write_picks: upstream_failed}
    gets: "`write_picks` ends `failed`, not `upstream_failed`"
    advice: Unlike a clear, a mark also clears the `upstream_failed` tasks downstream.
  red:
    edit: {run_state: failed}
    gets: ends `success`, not `failed`
    belief: green-is-clean
