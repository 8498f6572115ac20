kind: dag
scenario: {fail: [fetch_main]}
cases:
  "": {fail: []}

must:
  - should: One good source of prices should be enough.
    even_if: {fail: [fetch_main, fetch_mirror]}
    states: {price_orders: success}

  - should: Old prices are only for a run in which both fetches fail.
    even_if: {fail: [fetch_main, fetch_mirror]}
    max_faults: 1
    never_runs: [use_old_prices]

  - should: With no prices at all, nothing should be priced and the run should end red.
    cases:
      when both fetches and the fallback fail: {fail: [fetch_main, fetch_mirror, use_old_prices]}
    never_runs: [price_orders]
    run_state: failed

  - should: It should start on the first success.
    when: {slow: [fetch_main, fetch_mirror]}
    max_faults: 1
    rows:
      of: the count of fetches that had ended when `price_orders` started
      query: >-
        SELECT COUNT(*) FROM metadata.task_instances AS fetch, metadata.task_instances AS price
        WHERE fetch.task_id IN ('fetch_main', 'fetch_mirror') AND price.task_id = 'price_orders'
        AND fetch.ended_at <= price.started_at
      are: [[1]]

  - should: The slow fetch may still bring prices, so both tasks should wait for it.
    when: {fail: [fetch_main, fetch_mirror], slow: [fetch_main, fetch_mirror]}
    never_runs: [use_old_prices]
    states: {price_orders: success}
  - should: When both fetches fail, the orders should be priced from the old prices.
    cases:
      when both fetches fail: {fail: [fetch_main, fetch_mirror]}
    states: {use_old_prices: success}
    waits: {price_orders: [use_old_prices]}

right:
  rules-as-enums:
    edit:
      "import dag, task": "import TriggerRule, dag, task"
      '"all_failed"': TriggerRule.ALL_FAILED
      '"one_success"': TriggerRule.ONE_SUCCESS

wrong:
  falls-back-too-soon:
    edit: {all_failed: one_failed}
    gets: fails, `use_old_prices` still runs
    advice: The other fetch worked. The fallback needs a rule that asks about all its parents.
  the-usual-join:
    edit: {one_success: none_failed_min_one_success}
    gets: "`price_orders` ends `upstream_failed`"
    advice: Unlike the join after a branch, this one has to accept a failed parent.
  any-ending-will-do:
    edit: {one_success: one_done}
    gets: "`price_orders` still runs"
    advice: A parent that failed is done too. Ask for a success.
