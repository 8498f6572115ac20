kind: choice

choices:
  - key: c
    text: At the workers, which may be busy or down.
    right: true
    feedback: Yes. It is ready and has been sent off, and nothing has picked it up.
  - key: b
    text: At its function, which may be stuck in a loop.
    feedback: Then it would be `running`. Its code has not started.
  - key: a
    text: At its parent, which may not have finished.
    feedback: Then it would have no state yet. It is queued only once its parents have succeeded.
  - key: d
    text: At its last error, because it is waiting for a retry.
    feedback: That pause has a state of its own, `up_for_retry`.
