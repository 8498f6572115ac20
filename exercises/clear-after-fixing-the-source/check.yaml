kind: choice
choices:
  - text: "`load_orders`"
    right: true
    feedback: "Yes. It replaces the day's rows in `orders`, and the check then sees the corrected amount."
  - text: "`check_orders`"
    feedback: "It would fail again. It reads `orders`, which still holds the old amount."
  - text: "`choose_path`"
    feedback: "It would be `upstream_failed` again, because `check_orders` is still `failed`."
