kind: choice

choices:
  - key: d
    text: One, when the last try of `pull` fails.
    right: true
    feedback: Yes. One cause gives one page, from the task that has the log.
  - key: b
    text: Three, one for each try of `pull`.
    feedback: A try that will be retried ends `up_for_retry`. The failure callback waits until no retries are left.
  - key: a
    text: Three, one for each of the tasks.
    feedback: "`load` and `publish` end `upstream_failed` without a try, and no callback is called for that."
    belief: states-alike
  - key: c
    text: Nine, for three tries of three tasks.
    feedback: Only `pull` is ever tried, and only its last try counts as a failure.
    belief: states-alike
