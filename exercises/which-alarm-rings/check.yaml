kind: choice

choices:
  - key: a
    text: A second DAG that fails if the newest day in `sales` is too old.
    right: true
    feedback: Yes. It runs whether or not `load_sales` does, and it looks at the output.
  - key: b
    text: An `on_failure_callback` on every task of `load_sales`.
    feedback: No task is tried, so none fails.
  - key: d
    text: An `on_failure_callback` on the DAG `load_sales` itself.
    feedback: That is called when a run fails. There is no run.
  - key: c
    text: A last task in `load_sales` that fails if the newest day in `sales` is too old.
    feedback: It asks the right question, but it is paused with the rest of its DAG.
