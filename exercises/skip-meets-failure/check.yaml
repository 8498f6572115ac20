kind: choice

choices:
  - key: c
    text: Red or green, depending on which pull ends first.
    right: true
    feedback: Yes. `build_report` takes its state from the first bad news, and the leaf follows it.
  - key: d
    text: Always red, because the run holds a task that failed.
    feedback: A run looks only at its leaves, and `pull_sales` is not one. Does its failure always reach `send_report`?
    belief: green-is-clean
  - key: a
    text: Always red, because the scheduler waits for both pulls and a failure counts more than a skip.
    feedback: A failure does win if the scheduler sees both together. But it does not wait for the second pull.
  - key: b
    text: Always green, because a skipped parent skips `build_report` whatever the other does.
    feedback: Only if the skip is seen first. After the failure, `build_report` is already `upstream_failed`, and stays so.
