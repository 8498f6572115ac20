kind: choice
choices:
  - text: "`check_orders`, the first red square"
    right: true
    feedback: "Yes. Everything upstream of it succeeded, so the trouble starts here."
  - text: "`alert`, the last red square"
    feedback: "It fails on purpose after any failure. Its log names the day, but not the cause."
  - text: "`choose_path`, the first orange square"
    feedback: "Orange is `upstream_failed`. That task never ran."
  - text: "`load_refunds`, the last green square"
    feedback: "It succeeded. The task after it found the problem."
