kind: choice
choices:
  - text: An asset event was emitted although the stock had not been loaded.
    right: true
    feedback: Yes, on Wednesday. `load` failed, and `clean_up`, which has the outlet, still succeeded.
  - text: An asset event came while its consumer was paused, and created no run.
    right: true
    feedback: Yes, on Friday. Unpausing at 09:00 did not bring that run back.
  - text: "`reorder` started while `load` was still running."
    feedback: Compare the times. The event comes from `clean_up`, which starts after `load` has ended.
  - text: "`reorder` has no logical date, so it ordered for the wrong day."
    feedback: It has none, but it takes the day from the event's extra. Its logs show the right days.
  - text: "`load_stock` had no run on Friday."
    feedback: It had one, and `stock` has Friday's rows. Count the runs of each DAG.
  - text: Wednesday's row in `counts` said that there was no milk.
    feedback: It says 180. Look for that row in `stock`.
