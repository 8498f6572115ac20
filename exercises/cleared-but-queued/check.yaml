kind: choice
choices:
  - text: "The DAG is paused."
    right: true
    feedback: "Yes. A cleared run waits until the DAG is unpaused."
  - text: "The tasks wait for their `retry_delay`."
    feedback: "A task that waits for a retry is `up_for_retry`, in a run that is `running`."
  - text: "With `catchup=False`, old dates do not run."
    feedback: "Catchup decides which runs are created. This run exists already."
  - text: "The run waits for its next scheduled time."
    feedback: "Its data interval ended long ago. A cleared run does not wait for the schedule."
