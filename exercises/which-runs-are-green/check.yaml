kind: choice

choices:
  - key: c
    text: "`load >> alert`"
    right: true
    feedback: The alert runs and succeeds, and it is the only leaf.
  - key: b
    text: "`load >> cleanup >> publish`"
    right: true
    feedback: "`publish` sees only `cleanup`, which succeeded. So it runs, and the run is green."
  - key: a
    text: "`load >> [publish, cleanup]`"
    feedback: There are two leaves. `cleanup` succeeds, but `publish` is `upstream_failed`, and one such leaf is enough.
  - key: d
    text: "`load >> [publish, alert]`"
    feedback: The alert succeeds, but that does not cancel the other leaf. `publish` is `upstream_failed`.
