kind: choice

choices:
  - key: d
    text: Its rule is `all_success`. One parent fails, and the other skips itself.
    right: true
    feedback: Yes. It ends `upstream_failed` or `skipped`, by whichever the scheduler sees first.
  - key: c
    text: Its rule is `none_failed`. One parent fails, and the other skips itself.
    feedback: A skip settles nothing under this rule, so it waits. The failure then makes it `upstream_failed` in either order.
  - key: a
    text: Its rule is `one_success`. One parent fails, and the other succeeds.
    feedback: If the failure comes first, it waits for the other parent. It runs in either order.
  - key: b
    text: Its rule is `all_success`. One parent fails, and the other succeeds.
    feedback: A success alone settles nothing, so it waits. It ends `upstream_failed` in either order.
