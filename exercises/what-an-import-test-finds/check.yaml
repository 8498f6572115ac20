kind: choice

choices:
  - text: A task has `trigger_rule="none_faild"`.
    right: true
    feedback: Yes. The operator checks its trigger rule when it is created.
  - text: Two `PythonOperator` tasks have the same `task_id`.
    right: true
    feedback: Yes. The DAG refuses the second one when it is added.
  - text: A task's function uses `revenu`, but the variable is called `revenue`.
    feedback: Python looks up that name only when the function runs, and an import does not run it.
  - text: A task's SQL has the template `{{ dss }}`.
    feedback: A template is only a string until it is rendered, just before a try.
  - text: The dependency between `check` and `publish` is missing.
    feedback: The graph is still valid. It only does the wrong thing.
