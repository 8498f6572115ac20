kind: choice

choices:
  - key: b
    text: It never started. The scheduler gave it that state because an upstream task failed.
    right: true
    feedback: Yes. The error is in the log of a `failed` task further up.
  - key: d
    text: It started, found that its input was missing, and crashed before it could write a log.
    feedback: A task that starts and crashes has a try, and ends `failed`. This one has no try.
    belief: states-alike
  - key: c
    text: It used up its three retries, and Airflow drops the logs of tries that were retried.
    feedback: Each try keeps a log of its own. Retries follow a failed try, and here there was never a first one.
  - key: a
    text: An upstream task decided that there was nothing to send, so it was not needed.
    feedback: Then it would be `skipped`. `upstream_failed` means that an upstream task failed.
    belief: states-alike
