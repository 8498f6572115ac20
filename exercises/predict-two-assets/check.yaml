kind: dates
scenario:
  dag: net_sales
  steps:
    - {dag: load_orders, trigger: 2026-03-01}
    - {dag: load_orders, trigger: 2026-03-02}
    - {dag: load_returns, trigger: 2026-03-02}
    - {dag: load_returns, trigger: 2026-03-03}
ask: [count]

wrong:
  events-are-paired:
    edit: {count: 2}
    gets: not 2
    advice: Events are not paired. The first run takes all that are waiting, so no orders event is left for a second.
  a-list-is-or:
    edit: {count: 4}
    gets: not 4
    advice: A list of assets means all of them, like `&`.
