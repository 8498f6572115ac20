kind: states
scenario: {fail: [fetch_prices, count_stock]}
wrong:
  red-run: {edit: {run_state: failed}, gets: "the run ends `success`", belief: green-is-clean}
  failure-goes-through: {edit: {pick_prices: upstream_failed}, gets: "`pick_prices` ends `success`"}
