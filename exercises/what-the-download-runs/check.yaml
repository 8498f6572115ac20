kind: choice
choices:
  - text: "`pull_returns` is `success`."
    right: true
    feedback: "Yes. Its real code runs, and raises nothing."
  - text: "`pull_returns` is `failed`, as in the page."
    feedback: "The failure was simulated by the page. It is not in the DAG file."
  - text: "`pull_returns` is `skipped`."
    feedback: "Nothing in the file skips it. Its real code runs."
