kind: choice
choices:
  - text: Another task can use its pool slot.
    right: true
    feedback: Yes. By default a pool does not count deferred tasks.
  - text: Its worker can run another task.
    right: true
    feedback: Yes. The triggerer does the waiting.
  - text: Its downstream task can start.
    feedback: "`deferred` is not a terminal state, so the downstream task still waits."
  - text: The DAG's next run can start.
    feedback: This run is still `running`, and `max_active_runs` counts it.
  - text: It will use one of its retries to resume.
    feedback: It resumes in the same try, with the same try number.
  - text: It will keep the values that it stored on `self`.
    feedback: It resumes in a new operator object. Only the `kwargs` of `defer` are passed on.
