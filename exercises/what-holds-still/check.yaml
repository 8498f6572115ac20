kind: choice

choices:
  - key: c
    text: "`data_interval_end`"
    right: true
    feedback: It is stored with the DAG run, and clearing keeps the run.
  - key: a
    text: "`macros.ds_add(ds, -7)`"
    right: true
    feedback: It is computed from the logical date and nothing else.
  - key: e
    text: "`ti.start_date`, from the task's context"
    feedback: It comes from Airflow, but it is the wall clock, read when this try began.
    belief: clock-for-date
  - key: b
    text: "`SELECT max(day) FROM revenue`"
    feedback: That is the newest day loaded so far, and by June that has changed.
  - key: d
    text: '`Variable.get("last_loaded_day")`'
    feedback: A Variable has one value for all runs, and the task reads whatever it holds by then.
