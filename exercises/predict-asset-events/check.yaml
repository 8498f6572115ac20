kind: dates
scenario:
  dag: sales_report
  steps:
    - {dag: load_orders, trigger: 2026-03-01}
    - {dag: load_orders, trigger: 2026-03-02}
    - {dag: load_orders, trigger: 2026-03-03}
    - {dag: load_orders, trigger: 2026-03-04}
ask: [count]

wrong:
  only-the-clean-run:
    edit: {count: 1}
    gets: not 1
    advice: An event comes from a task, and not from its DAG run. Look at `save` on 4 March.
  the-skip-too:
    edit: {count: 3}
    gets: not 3
    advice: The run for 2 March is green, but `save` did not succeed in it.
  every-run:
    edit: {count: 4}
    gets: not 4
    advice: A consumer gets no run when the task with the outlet fails or is skipped.
