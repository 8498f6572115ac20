kind: choice

choices:
  - key: b
    text: It is still unsent, and its task instance is still `failed`.
    right: true
    feedback: Yes. Each run has its own instances, and a later run leaves them alone.
  - key: d
    text: It was sent on 4 March, because a run first finishes what the last one left undone.
    feedback: A run does only its own work. The run for 4 March sent one report, its own.
  - key: a
    text: It is still unsent, but its state became `success` once `send_report` succeeded again.
    feedback: A state belongs to one task in one run. The success of 4 March belongs to another instance.
  - key: c
    text: It is waiting, because the scheduler keeps trying a failed task until it succeeds.
    feedback: "`failed` is final: it means that no tries are left. By default a task gets just one."
