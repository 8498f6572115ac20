kind: dag
scenario:
  warehouse: |
    CREATE TABLE returns (day TEXT, item TEXT, amount INTEGER);
    INSERT INTO returns VALUES ('2026-02-27', 'mug', 9);

cases:
  on a day with no returns: {}
  on a day with a return: &busy
    warehouse: INSERT INTO returns VALUES ('2026-03-01', 'kettle', 40)
  on a day with only the return of a free gift:
    warehouse: INSERT INTO returns VALUES ('2026-03-01', 'mug', 0)

explore:
  runs: [scheduled, late, backfill]
  examples: 10
  tables:
    returns:
      columns: {day: day, item: [mug, kettle], amount: [0, 0, 9, 40]}

must:
  - should: The summary should go out every day.
    even_if: {fail: [pay_refunds, send_vouchers]}
    states: {send_summary: success}

  - should: Refunds and vouchers are for days with returns, and only those.
    states: [pay_refunds, send_vouchers]

  - should: No voucher should go out unless the refunds were paid.
    cases:
      on a day with a return: *busy
    needs: {send_vouchers: [pay_refunds]}

  - should: The summary should come last.
    cases:
      on a day with a return: *busy
    even_if: {fail: [pay_refunds]}
    waits: {send_summary: [pay_refunds, send_vouchers]}

right:
  a-branch-instead:
    edit:
      "@task.short_circuit(ignore_downstream_trigger_rules=False)": "@task.branch"
      "return count > 0": 'return "pay_refunds" if count else None'

wrong:
  still-a-direct-child:
    edit_starter: {"@task.short_circuit": "@task.short_circuit(ignore_downstream_trigger_rules=False)"}
    gets: On a day with no returns, `send_summary` ends `skipped`
    advice: A short circuit skips all its downstream tasks, unless told otherwise. Even then it skips its direct children.
    belief: short-circuit-respects-rules
  never-stops:
    edit_starter: {return count > 0: return True}
    gets: "`pay_refunds` ends `success`, not `skipped`"
    advice: The summary goes out, but only because nothing is ever skipped now.
  summary-cut-loose:
    edit: {"send_vouchers() >> summary": "send_vouchers()"}
    gets: "`send_summary` starts before"
    advice: The summary still has to be downstream of the work that it sums up.
