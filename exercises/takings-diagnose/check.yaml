kind: choice
choices:
  - key: b
    text: A run removed rows that another run had loaded.
    right: true
    feedback: Yes. A day's two runs share one `ds`, so each deletes the whole day and puts back half.
  - key: g
    text: The scheduler never made a run for one of the intervals.
    right: true
    feedback: Yes, for Friday morning. Two runs fell due during the pause, and with catchup off only the later was made.
  - key: f
    text: "`load` reads the clock, so the run that started late loaded the wrong hours."
    feedback: It does read the clock, but only to fill `loaded_at`. See which orders that late run loaded.
  - key: e
    text: Orders on the boundary between two intervals belong to neither.
    feedback: Order 9 was sold at noon exactly. Look for it in `sales`.
  - key: a
    text: Under Airflow 3 this schedule gives intervals of zero width.
    feedback: A plain cron string would. This DAG names its timetable, and the logs show twelve hours.
  - key: c
    text: "`add_up` counts only the rows of its own run's interval."
    feedback: Compare `takings` with the sums of `sales`. They agree, so the loss is further up.
  - key: d
    text: The run that was cleared took the dates of the day on which it was cleared.
    feedback: A cleared run keeps its dates. Compare the logs of its two tries.
    belief: date-is-now
