kind: choice

choices:
  - key: d
    text: With no state it would look unfinished, and the join and the run could not finish.
    right: true
    feedback: Yes. `skipped` is a terminal state, so everything that waits for the task can move on.
  - key: b
    text: A skip counts as a success, which lets its downstream tasks run under the default rule.
    feedback: Under the default rule a skip skips the downstream tasks. That is what happened to `publish`.
    belief: join-runs
  - key: c
    text: The mark puts the task in a queue, so that the next run can do the work it missed.
    feedback: A skip is final. The next run has task instances of its own, and makes its own choice.
  - key: a
    text: A skip is a mild failure, which warns whoever is on call that some work was left undone.
    feedback: A skip is no failure of any kind. The run stays green and nobody is warned.
    belief: states-alike
