kind: choice
choices:
  - key: e
    text: The branch succeeded without choosing any path, so a file was never loaded.
    right: true
    feedback: Yes. For the kind `CHANGES`, `route` returns `None`. Both loads are skipped, and `publish` sends the old prices.
  - key: c
    text: A table was changed as it should be, but `publish` was skipped whatever its trigger rule said.
    right: true
    feedback: Yes, on Sunday. The offer has gone from `offers`, and the short circuit kept that from `tills`.
  - key: d
    text: The crashed try of `publish` left the stores with half a price list.
    feedback: That try was lost, but `publish` replaces the whole list, and it has succeeded twice since.
  - key: b
    text: The path not taken was skipped, and the join's rule passed that skip on to `publish`.
    feedback: That is the usual trap, but not this one. Look at the rule of `publish`, and at a run with one skipped load.
  - key: g
    text: A file was in `files`, but `find_file` did not see it and stopped the run.
    feedback: Compare `files` with what `find_file` returned in each run. It saw every one.
  - key: a
    text: "`end_offers` compares its dates wrongly, so an offer continued after its last day."
    feedback: Query `offers`. Is the offer still there?
  - key: f
    text: A full list was loaded in the wrong order, over newer prices.
    feedback: Each run began on time, and none has been cleared. Look at the start times in `task_tries`.
