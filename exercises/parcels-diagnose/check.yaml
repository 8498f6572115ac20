kind: choice
choices:
  - key: a
    text: A try of `collect` changed `orders` and then crashed, and the next try found nothing left to do.
    right: true
    feedback: Yes, on Wednesday. The first try's log says 3 orders, and the second's says 0.
  - key: e
    text: A task that had failed was rerun, and its downstream task was left blocked.
    right: true
    feedback: Yes, in Thursday's run. `write_picks` is green on its fourth try, and `book_van` has never had one.
  - key: d
    text: A lock on `orders` made `collect` fail, and that day's orders were left behind.
    feedback: The lock was real, but follow that day's orders. The try that it stopped had changed nothing.
  - key: f
    text: The failure of `sync_tracking` turned its run red, which stopped that day's van.
    feedback: A run's state stops nothing. Is there a task that depends on it, and does that day have a van?
  - key: c
    text: "`book_van` ran and failed, and had no retries."
    feedback: Then it would be `failed`, with a log. Look for one.
    belief: states-alike
  - key: b
    text: A run was still retrying at midnight, so it worked on the next day's batch.
    feedback: Every try uses its run's `ds`, whatever the time. And no retry came that late.
    belief: date-is-now
